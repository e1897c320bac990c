import { kubeletLogged } from '../../support/node-faults.js';

const ANONYMOUS = String.raw`"Unable to register node with API server" err="nodes is forbidden: User \"system:anonymous\" cannot create resource \"nodes\""`;

export default [
  {
    name: 'fires for a silent node that calls as nobody',
    ...kubeletLogged(ANONYMOUS, { down: 30 }),
    findings: [{ subject: 'Node/worker-1', remedy: /serving CSR/ }],
  },
  { name: 'accepts the same lines from a node that has joined since', ...kubeletLogged(ANONYMOUS), status: 'passed' },
  { name: 'needs the journal', status: 'not_evaluated' },
  { name: 'needs nodes', ...kubeletLogged(ANONYMOUS, { down: 30 }), without: ['Node'], status: 'not_evaluated' },
];
