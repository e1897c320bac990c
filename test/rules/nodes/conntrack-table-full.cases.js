import { kernelLogged } from '../../support/node-faults.js';

const FULL = 'nf_conntrack: nf_conntrack: table full, dropping packet';

export default [
  {
    name: 'names the node',
    ...kernelLogged(FULL, { times: 20 }),
    findings: [{ subject: 'Node/worker-1', severity: 'info' }],
  },
  {
    name: 'warns while it is down',
    ...kernelLogged(FULL, { times: 20, down: 30 }),
    findings: [{ severity: 'warning' }],
  },
  { name: 'accepts one burst', ...kernelLogged(FULL), status: 'passed' },
  { name: 'needs dmesg', status: 'not_evaluated' },
  {
    name: 'gives SSH for a node that is down',
    ...kernelLogged('nf_conntrack: table full, dropping packet', { times: 20, down: 30 }),
    findings: [{ commands: [/^ssh /] }],
  },
];
