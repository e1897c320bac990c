import { containerWaiting, kubeletLogged } from '../../support/node-faults.js';

const NO_FORK = 'fork/exec /usr/bin/conmon: resource temporarily unavailable';

export default [
  {
    name: 'tells of a pod',
    ...containerWaiting('CrashLoopBackOff', undefined, { said: 'sh: fork: retry: Resource temporarily unavailable' }),
    findings: [{ subject: 'Deployment/shop/cart', remedy: /raise podPidsLimit/ }],
  },
  {
    name: 'tells of a node',
    ...kubeletLogged(NO_FORK),
    findings: [{ subject: 'Node/worker-1', remedy: /lower podPidsLimit/, commands: [/^ssh /] }],
  },
  { name: 'accepts one failure', ...kubeletLogged(NO_FORK, { times: 1 }), status: 'passed' },
  { name: 'needs the journal', status: 'not_evaluated' },
];
