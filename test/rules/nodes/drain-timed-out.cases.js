import { degradedNode, stuckDrain } from '../../support/machines.js';
import { UPDATING, worker } from '../../support/platform.js';

export default [
  {
    name: 'makes one finding of all the nodes',
    objects: [stuckDrain, degradedNode('worker-2', 'failed to drain node: worker-2 after 1 hour.')],
    findings: [
      {
        subject: 'MachineConfigPool/worker',
        related: ['Node/worker-1', 'Node/worker-2'],
        message: /^2 nodes of pool worker have failed to drain/,
        remedy: /PodDisruptionBudgets/,
      },
    ],
  },
  {
    name: 'accepts a drain that is under way',
    objects: [worker('worker-1', { cordoned: 30, config: UPDATING })],
    status: 'passed',
  },
  { name: 'needs nodes', without: ['Node'], status: 'not_evaluated' },
  { name: 'names an only node', objects: [stuckDrain], findings: [{ subject: 'Node/worker-1', related: [] }] },
];
