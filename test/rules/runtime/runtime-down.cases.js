import { kubeletLogged, notReady } from '../../support/node-faults.js';

const REFUSED = 'Error while dialing: dial unix /var/run/crio/crio.sock: connect: connection refused';

export default [
  {
    name: "reads the node's condition",
    objects: [notReady('worker-1', '[container runtime is down, PLEG is not healthy]')],
    findings: [{ subject: 'Node/worker-1' }],
  },
  {
    name: 'reads the journal of a silent node',
    ...kubeletLogged(REFUSED, { down: 30 }),
    findings: [{ message: /crio\.sock/ }],
  },
  { name: 'accepts a restart', ...kubeletLogged(REFUSED), status: 'passed' },
  { name: 'needs the journal', status: 'not_evaluated' },
  { name: 'needs nodes', ...kubeletLogged(REFUSED, { down: 30 }), without: ['Node'], status: 'not_evaluated' },
];
