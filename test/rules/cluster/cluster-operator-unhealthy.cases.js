import { podLog } from '../../support/logs.js';
import { condition, minutesAgo, object, pod, workload } from '../../support/objects.js';
import { clusterOperator, installing, replica, upgrading, worker } from '../../support/platform.js';

const dns = (...conditions) => clusterOperator('dns', { conditions, namespaces: ['openshift-dns'] });
const degraded = (minutes, message = 'DNS default is degraded') => condition('Degraded', 'True', { minutes, message });
const zoneError = (zone) => `E0302 11:58:00.1 1 a.go:1] zone ${zone} has no serial`;

export default [
  {
    name: 'quotes a degraded operator on one line',
    objects: [dns(degraded(45, 'DNS default is degraded:\n  no pods'))],
    findings: [
      {
        subject: 'ClusterOperator/dns',
        severity: 'critical',
        upgrade: 'risks',
        message: 'Operator dns has been degraded for 45 minutes: DNS default is degraded: no pods.',
        since: minutesAgo(45),
      },
    ],
  },
  {
    name: 'gives one finding for both conditions, dated by the earlier',
    objects: [
      clusterOperator('console', { conditions: [degraded(30)] }),
      dns(degraded(20), condition('Available', 'False', { minutes: 200, reason: 'NoPods' })),
    ],
    findings: [
      { subject: 'ClusterOperator/console' },
      { message: 'Operator dns has been unavailable and degraded for 3 hours: NoPods. Also: DNS default is degraded.' },
    ],
  },
  {
    name: 'speaks of a condition that has no time, reason or message',
    objects: [dns({ type: 'Degraded', status: 'True' })],
    findings: [{ severity: 'critical', message: 'Operator dns has been degraded.' }],
  },
  {
    name: 'relates the unready workloads in its namespaces, their dead nodes and the nodes that it names',
    objects: [
      dns(degraded(300, 'node "worker-10" is not ready')),
      [worker('worker-1'), worker('worker-2', { down: 40 }), worker('worker-10')],
      [replica('openshift-dns/dns-0', { on: 'worker-2' }), replica('openshift-dns/fine-0')],
      replica('shop/cart-0', { ready: false }),
    ],
    findings: [{ related: ['Node/worker-10', 'Node/worker-2', 'StatefulSet/openshift-dns/dns'] }],
  },
  {
    name: 'relates a workload that has no pods at all',
    objects: [dns(degraded(30)), workload('Deployment', 'openshift-dns/dns', { status: { readyReplicas: 0 } })],
    findings: [{ related: ['Deployment/openshift-dns/dns'] }],
  },
  {
    name: 'does not suspect a node that went down eight hours after the operator did',
    objects: [dns(degraded(520)), worker('worker-1', { down: 40 }), replica('openshift-dns/dns-0')],
    findings: [{ message: /for 8 hours/, related: [] }],
  },
  {
    name: 'only informs during an installation',
    objects: [installing(30), dns(degraded(25))],
    findings: [{ severity: 'info', message: /while the cluster installs/ }],
  },
  {
    name: 'stops excusing an installation that takes hours',
    objects: [installing(300), dns(degraded(250))],
    findings: [{ severity: 'critical' }],
  },
  {
    name: 'only informs of a blip during an upgrade, but not of a longer outage',
    objects: [upgrading(30), dns(degraded(8)), clusterOperator('console', { conditions: [degraded(12)] })],
    findings: [{ subject: 'ClusterOperator/console', severity: 'critical' }, { severity: 'info' }],
  },
  {
    name: 'accepts an operator that is rolling out or has no data yet',
    objects: [dns(condition('Progressing', 'True'), condition('Degraded', 'Unknown'))],
    status: 'passed',
  },
  { name: 'needs cluster operators', without: ['ClusterOperator'], status: 'not_evaluated' },
  {
    name: 'does not apply to Kubernetes',
    version: null,
    objects: [worker('worker-1')],
    without: ['ClusterOperator'],
    status: 'not_applicable',
  },
  {
    name: 'quotes each error of its conditions once, before what only counts pods',
    objects: [
      dns(
        condition('Available', 'False', { message: 'PodsAvailable: 0 of 3 pods\nZoneAvailable: zone a.b is invalid' }),
        degraded(60, 'ZoneDegraded: zone a.b is invalid\nSyncDegraded: cannot sync'),
        condition('Progressing', 'True', { message: 'Working towards 4.20.0' }),
      ),
    ],
    findings: [
      {
        message:
          /hours: ZoneAvailable: zone a.b is invalid. Also: SyncDegraded: cannot sync. Also: PodsAvailable: 0 of 3 pods.$/,
        remedy: /configured in dnses.operator.openshift.io\/default, and reverts/,
      },
    ],
  },
  {
    name: 'relates the objects that it names, in its own namespaces or in one that it names',
    objects: [
      dns(degraded(60, 'secret dns-tls and shop/dns-zones are unusable, as is the default one')),
      ['openshift-dns/dns-tls', 'other/dns-tls', 'shop/dns-zones', 'openshift-dns/default'].map((id) =>
        object('v1', 'Secret', id),
      ),
    ],
    findings: [{ related: ['Secret/openshift-dns/dns-tls', 'Secret/shop/dns-zones'] }],
  },
  {
    name: 'adds the error that its pods repeat most',
    objects: [dns(degraded(60))],
    files: podLog('openshift-dns/dns-0', 'dns', [
      ...[1, 2, 3].map(zoneError),
      'E0302 11:58:00.1 1 a.go:2] lost a watch',
    ]),
    findings: [{ message: /degraded. Pod openshift-dns\/dns-0 keeps logging: zone 3 has no serial.$/ }],
  },
  {
    name: 'leaves out an error that is rare or old',
    objects: [dns(degraded(60))],
    files: {
      ...podLog('openshift-dns/dns-0', 'dns', [1, 2].map(zoneError)),
      ...podLog('openshift-dns/dns-1', 'dns', zoneError(1), { times: 9, minutes: 50 }),
    },
    findings: [{ message: /is degraded.$/ }],
  },
  {
    name: 'leaves out what a ready pod logs',
    objects: [dns(degraded(60)), pod('openshift-dns/dns-0')],
    files: podLog('openshift-dns/dns-0', 'dns', [1, 2, 3].map(zoneError)),
    findings: [{ message: /degraded\.$/ }],
  },
  {
    name: "adds what the operator's own ready pod logs",
    objects: [dns(degraded(60)), pod('openshift-dns/dns-operator-0')],
    files: podLog('openshift-dns/dns-operator-0', 'dns', [1, 2, 3].map(zoneError)),
    findings: [{ message: /dns-operator-0 keeps logging/ }],
  },
];
