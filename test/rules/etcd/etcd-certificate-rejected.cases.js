import { master, staticPodLog } from '../../support/control-plane.js';

const rejected = (address, error) =>
  staticPodLog(
    'etcd',
    `{"msg":"rejected connection on peer endpoint","remote-addr":"${address}:41438","error":"${error}"}`,
    { times: 10 },
  );

export default [
  {
    name: 'names the node at the other end',
    objects: [master(1)],
    files: rejected('10.0.0.1', 'remote error: tls: bad certificate'),
    findings: [{ message: /node master-1 fail/, remedy: /etcd-peer certificate of master-1/ }],
  },
  {
    name: 'ignores a client outside the control plane',
    objects: [master(1)],
    files: rejected('10.9.9.9', 'remote error: tls: bad certificate'),
    status: 'passed',
  },
  {
    name: 'ignores a probe that only connects',
    objects: [master(1)],
    files: rejected('10.0.0.1', 'EOF'),
    status: 'passed',
  },
  { name: 'needs the log', status: 'not_evaluated' },
  {
    name: 'needs the nodes',
    without: ['Node'],
    files: rejected('10.0.0.1', 'remote error: tls: bad certificate'),
    status: 'not_evaluated',
  },
];
