import { podLog } from '../../support/logs.js';
import { condition, event, minutesAgo, pod, workload } from '../../support/objects.js';
import { podOf, unready, waiting } from '../../support/unhealthy-pods.js';

const cart = (readyReplicas, ...conditions) =>
  workload('Deployment', 'shop/cart', { spec: { replicas: 3 }, status: { readyReplicas, conditions } });
const rolling = condition('Progressing', 'True', { reason: 'ReplicaSetUpdated' });
const db = workload('StatefulSet', 'shop/db', { spec: { replicas: 1 }, status: { replicas: 0 } });
const agent = workload('DaemonSet', 'logs/agent', { status: { desiredNumberScheduled: 2, numberReady: 1 } });
const stuck = podOf(cart(), 'cart-b', unready());

export default [
  {
    name: 'fires when a pod stays unready, and says what it waits for',
    objects: [
      cart(2),
      podOf(cart(), 'cart-a'),
      podOf(cart(), 'cart-b', unready(waiting('CreateContainerConfigError', 'secret "db" not found'))),
    ],
    findings: [
      {
        subject: 'Deployment/shop/cart',
        severity: 'warning',
        message:
          'Deployment shop/cart has 2 of 3 pods ready. ' +
          'Pod cart-b on worker-1 waits in CreateContainerConfigError: secret "db" not found.',
        related: ['Pod/shop/cart-b'],
        since: '2026-03-02T11:00:00Z',
      },
    ],
  },
  {
    name: 'fires on a DaemonSet with an unscheduled pod',
    objects: [agent, podOf(agent, 'agent-a', { spec: { nodeName: '' }, status: { phase: 'Pending', conditions: [] } })],
    findings: [{ subject: 'DaemonSet/logs/agent', message: /1 of 2 pods ready. Pod agent-a is not scheduled/ }],
  },
  {
    name: 'fires on a rollout past its deadline, without the pods',
    objects: [cart(2, condition('Progressing', 'False', { reason: 'ProgressDeadlineExceeded' }))],
    findings: [{ severity: 'warning', message: /has passed its deadline/ }],
  },
  {
    name: 'quotes why a Deployment cannot create pods',
    objects: [cart(0, condition('ReplicaFailure', 'True', { message: 'exceeded quota: pods' }))],
    findings: [{ severity: 'warning', message: /It cannot create pods: exceeded quota: pods\.$/ }],
  },
  {
    name: 'quotes why a StatefulSet cannot create pods',
    objects: [db, event(db, 'FailedCreate', 'failed calling webhook', { firstTimestamp: '2026-03-02T10:00:00Z' })],
    findings: [{ severity: 'warning', message: /0 of 1 pod ready. It cannot create pods: failed calling webhook\.$/ }],
  },
  {
    name: 'only informs of a shortage that nothing dates, such as an old FailedCreate event',
    objects: [db, event(db, 'FailedCreate', 'failed calling webhook', { minutes: 90 })],
    findings: [{ severity: 'info', message: /No unready pod of it was collected/ }],
  },
  {
    name: 'names the pod that has been unready longest, and counts the grace time from it',
    objects: [
      cart(1),
      podOf(cart(), 'cart-a', unready({}, { minutes: 1 })),
      podOf(cart(), 'cart-b', unready({}, { minutes: 11, metadata: { deletionTimestamp: minutesAgo(1) } })),
    ],
    findings: [
      {
        message: /Pod cart-b is terminating\.$/,
        related: ['Pod/shop/cart-b', 'Pod/shop/cart-a'],
        since: minutesAgo(11),
      },
    ],
  },
  {
    name: 'accepts a pod inside its grace time',
    objects: [cart(2), podOf(cart(), 'cart-b', unready({}, { minutes: 9 }))],
    status: 'passed',
  },
  {
    name: 'accepts a slow rollout inside its deadline',
    objects: [cart(2, rolling), podOf(cart(), 'cart-b', unready({}, { minutes: 50 }))],
    status: 'passed',
  },
  {
    name: 'fires on a rollout that has no deadline in sight',
    objects: [cart(2, rolling), podOf(cart(), 'cart-b', unready({}, { minutes: 70 }))],
    findings: [{ severity: 'warning', message: /Pod cart-b on worker-1 is not ready\.$/ }],
  },
  {
    name: 'accepts full workloads, ones scaled to zero, and manifests',
    objects: [
      cart(3),
      workload('Deployment', 'shop/idle', { spec: { replicas: 0 }, status: {} }),
      workload('Deployment', 'shop/draft', { metadata: { creationTimestamp: null }, status: {} }),
    ],
    status: 'passed',
  },
  {
    name: 'does not vouch for a kind that was not collected',
    objects: [cart(3)],
    without: ['DaemonSet'],
    status: 'not_evaluated',
    collect: /oc get StatefulSet.apps -A/,
  },
  {
    name: "quotes an unready pod's last warning, and the error of its unready container",
    objects: [cart(2), stuck, event(stuck, 'Unhealthy', 'Readiness probe failed: status 503')],
    files: {
      ...podLog('shop/cart-b', 'app', 'level=error msg="schema 12 is newer than this release"'),
      ...podLog('shop/cart-b', 'sidecar', 'level=error msg="noise"', { times: 5 }),
    },
    findings: [
      {
        message: /Its last warning is Unhealthy: Readiness .* 503. Its container app logs: msg="schema 12 is newer/,
        remedy: /^Repair or restore what that error names/,
        commands: [],
      },
    ],
  },
  {
    name: 'leaves out an error that a ready pod logs too',
    objects: [cart(2), stuck, pod('shop/cart-z')],
    files: {
      ...podLog('shop/cart-b', 'app', 'level=error msg="noise"'),
      ...podLog('shop/cart-z', 'app', 'level=error msg="noise"'),
    },
    findings: [{ message: /^(?!.*noise)/ }],
  },
];
