import { kubeletLogged } from '../../support/node-faults.js';

const EXIT =
  '"command failed" err="failed to run Kubelet: unable to load client CA file /etc/kubernetes/kubelet-ca.crt"';

export default [
  {
    name: 'quotes why the kubelet of a silent node exits',
    ...kubeletLogged(EXIT, { down: 30 }),
    findings: [{ subject: 'Node/worker-1', message: /starts: failed to run Kubelet: .*kubelet-ca\.crt/ }],
  },
  {
    name: 'quotes systemd when it cannot start kubelet at all',
    ...kubeletLogged('Dependency failed for Kubernetes Kubelet.', { down: 200, minutes: 198, times: 1 }),
    findings: [{ message: /Dependency failed/ }],
  },
  { name: 'accepts a node that came up after all', ...kubeletLogged(EXIT), status: 'passed' },
  { name: 'needs the journal', status: 'not_evaluated' },
  { name: 'needs nodes', ...kubeletLogged(EXIT, { down: 30 }), without: ['Node'], status: 'not_evaluated' },
];
