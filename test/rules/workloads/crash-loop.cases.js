import { backingOff, crashed, podOf, recovered, unready } from '../../support/ailing.js';
import { minutesAgo, pod, workload } from '../../support/objects.js';

const cart = workload('Deployment', 'shop/cart');
const LOG = 'namespaces/shop/pods/cart-b/app/app/logs/previous.log';
const lines = Array.from({ length: 30 }, (_, index) => `2026-03-02T11:58:00.000000000Z line ${index + 1}`);

export default [
  {
    name: 'fires once for a workload, with the end of the previous log',
    objects: [
      podOf(cart, 'cart-a', unready(backingOff())),
      podOf(cart, 'cart-b', unready(backingOff({ restarts: 4 }))),
    ],
    files: { [LOG]: `${lines.join('\n')}\n` },
    findings: [
      {
        subject: 'Deployment/shop/cart',
        severity: 'warning',
        message:
          'Container app of Deployment shop/cart keeps crashing: 11 restarts in 2 pods, last with exit code 1. ' +
          'Its last words: line 30',
        related: ['Pod/shop/cart-a', 'Pod/shop/cart-b'],
        evidence: { last_log_lines: lines.slice(-10) },
        commands: ['oc logs pod/cart-b -n shop -c app --previous', 'oc describe pod/cart-b -n shop'],
        source: { path: LOG, line: 30 },
      },
    ],
  },
  {
    name: 'quotes a log that is shorter than the limit',
    objects: [podOf(cart, 'cart-b', unready(backingOff()))],
    files: { [LOG]: 'starting\npanic\n' },
    findings: [{ evidence: { last_log_lines: ['starting', 'panic'] } }],
  },
  {
    name: 'quotes the termination message when there is no log',
    objects: [pod('shop/till', unready(backingOff({ message: 'starting\nno database\n \n' })))],
    findings: [{ subject: 'Pod/shop/till', message: /Its last words: no database$/ }],
  },
  {
    name: 'fires on an init container',
    objects: [
      pod('shop/till', {
        spec: { initContainers: [{ name: 'migrate' }] },
        status: { phase: 'Pending', initContainerStatuses: [{ name: 'migrate', ...backingOff() }] },
      }),
    ],
    findings: [{ message: /^Container migrate of Pod shop\/till keeps crashing/ }],
  },
  {
    name: 'fires between two back-offs',
    objects: [pod('shop/till', unready(crashed())), pod('shop/web', recovered({ restarts: 40 }))],
    findings: [{ severity: 'warning' }, { severity: 'warning' }],
  },
  {
    name: 'lists no more than 20 pods',
    objects: Array.from({ length: 25 }, (_, index) => podOf(cart, `cart-${index + 10}`, unready(backingOff()))),
    findings: [{ message: /in 25 pods/, related: Array.from({ length: 20 }, (_, i) => `Pod/shop/cart-${i + 10}`) }],
  },
  {
    name: 'only informs of a new pod, and of one that is ready after a few restarts',
    objects: [
      pod('shop/till', unready(backingOff({ restarts: 1, minutes: 0 }), { minutes: 1 })),
      pod('shop/web', recovered({ restarts: 4 })),
    ],
    findings: [{ severity: 'info' }, { severity: 'info' }],
  },
  { name: 'accepts restarts that are over', objects: [pod('shop/till', recovered({ minutes: 70 }))], status: 'passed' },
  {
    name: 'accepts a restart after a long run, as a reboot causes',
    objects: [pod('shop/till', recovered({ restarts: 96, ran: 600, exitCode: 255 }))],
    status: 'passed',
  },
  { name: 'accepts clean exits', objects: [pod('shop/till', recovered({ exitCode: 0 }))], status: 'passed' },
  {
    name: 'takes finished and terminating pods for history',
    objects: [
      pod('shop/installer-3', unready(crashed(), { phase: 'Failed' })),
      pod('shop/till', unready(backingOff(), { metadata: { deletionTimestamp: minutesAgo(1) } })),
    ],
    status: 'passed',
  },
  { name: 'needs pods', without: ['Pod'], status: 'not_evaluated' },
];
