import { condition, minutesAgo, node, object } from '../../support/objects.js';

function check({ reachable = 'False', start = 20, end = null, failed = 1 } = {}) {
  const id = 'openshift-network-diagnostics/network-check-source-worker-1-to-network-check-target-worker-2';
  return object('controlplane.operator.openshift.io/v1alpha1', 'PodNetworkConnectivityCheck', id, {
    spec: { sourcePod: 'network-check-source-a', targetEndpoint: '10.128.2.4:8080' },
    status: {
      conditions: reachable ? [condition('Reachable', reachable, { minutes: start })] : [],
      failures: [{ time: minutesAgo(failed) }],
      outages: [{ start: minutesAgo(start), end }],
    },
  });
}

export default [
  {
    name: 'fires on an open outage, and names both nodes',
    objects: [check(), node('worker-1.example.com'), node('worker-2.example.com'), node('big-worker-2')],
    findings: [
      {
        severity: 'warning',
        message: 'The check from node worker-1 cannot reach network-check-target-worker-2 at 10.128.2.4:8080.',
        related: ['Node/worker-2.example.com', 'Node/worker-1.example.com'],
        since: minutesAgo(20),
      },
    ],
  },
  { name: 'fires without the condition', objects: [check({ reachable: null })], findings: [{ severity: 'warning' }] },
  { name: 'only informs of a short outage', objects: [check({ start: 2 })], findings: [{ severity: 'info' }] },
  {
    name: 'accepts an outage that has ended',
    objects: [check({ reachable: 'True', end: minutesAgo(1) })],
    status: 'passed',
  },
  { name: 'accepts a check that no longer runs', objects: [check({ start: 900, failed: 800 })], status: 'passed' },
  { name: 'needs the checks', without: ['PodNetworkConnectivityCheck'], status: 'not_evaluated' },
];
