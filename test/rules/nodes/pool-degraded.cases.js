import { condition } from '../../support/objects.js';
import { UPDATING, worker, workerPool } from '../../support/platform.js';

const reason = 'unexpected on-disk state validating against rendered-worker-1a';

export default [
  {
    name: "quotes the degraded node's own reason",
    objects: [
      workerPool({ conditions: [condition('NodeDegraded', 'True', { minutes: 30, message: '1 node is degraded' })] }),
      [worker('worker-1', { config: { state: 'Degraded', reason } }), worker('worker-2')],
    ],
    findings: [
      {
        subject: 'MachineConfigPool/worker',
        severity: 'critical',
        message: `Pool worker has been degraded for 30 minutes on worker-1: ${reason}.`,
        related: ['Node/worker-1'],
      },
    ],
  },
  {
    name: 'fires on a node before its pool has noticed',
    objects: [workerPool(), worker('worker-1', { config: { state: 'Unreconcilable' } })],
    findings: [{ message: 'Pool worker has been degraded on worker-1.' }],
  },
  {
    name: 'quotes a failed render',
    objects: [
      workerPool({
        conditions: [
          condition('Degraded', 'True', { message: '' }),
          condition('RenderDegraded', 'True', { message: 'Failed to render configuration' }),
        ],
      }),
    ],
    findings: [{ message: /for 2 hours: Failed to render/, related: [] }],
  },
  {
    name: 'accepts an update, and a reason left over on a healthy node',
    objects: [
      workerPool({ conditions: [condition('Updating', 'True'), condition('Degraded', 'False')] }),
      [worker('worker-1', { config: UPDATING }), worker('worker-2', { config: { reason } })],
    ],
    status: 'passed',
  },
  { name: 'needs pools', without: ['MachineConfigPool'], status: 'not_evaluated' },
];
