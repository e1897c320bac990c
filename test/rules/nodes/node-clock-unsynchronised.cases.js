import { nodeAlerting, notReady } from '../../support/node-faults.js';

const alerting = (state) =>
  nodeAlerting('NodeClockNotSynchronising', 'Clock at worker-1 is not synchronising.', { state });

export default [
  { name: 'names the node', ...alerting('firing'), findings: [{ subject: 'Node/worker-1', remedy: /chrony\.conf/ }] },
  { name: 'accepts a pending alert', ...alerting('pending'), status: 'passed' },
  { name: 'needs alerts', status: 'not_evaluated' },
  {
    name: 'gives SSH for a node that is down',
    ...alerting('firing'),
    objects: [notReady('worker-1', 'PLEG is not healthy')],
    findings: [{ commands: [/^ssh /, /^ssh /] }],
  },
];
