import { podLog } from '../../support/logs.js';
import { notReady } from '../../support/node-faults.js';
import { pod } from '../../support/objects.js';
import { etcdInfo, MEMBER_IDS } from '../../support/signals.js';

const drift = (index) =>
  `{"msg":"prober found high clock drift","remote-peer-id":"${MEMBER_IDS[index].toString(16)}","clock-drift":"4m12.03s"}`;
const seenBy0 = (peers, times) => ({
  objects: [pod('openshift-etcd/etcd-master-0', { spec: { nodeName: 'master-0' } })],
  files: { ...etcdInfo(), ...podLog('openshift-etcd/etcd-master-0', 'etcd', peers.map(drift), { times }) },
});

export default [
  {
    name: 'blames the peer that is behind',
    ...seenBy0([1], 20),
    findings: [{ subject: 'Node/master-1', message: /by 4m12s/ }],
  },
  { name: 'blames the node that is ahead of both', ...seenBy0([1, 2], 20), findings: [{ subject: 'Node/master-0' }] },
  { name: 'accepts a few slow probes', ...seenBy0([1], 4), status: 'passed' },
  { name: 'needs the logs', status: 'not_evaluated' },
  {
    name: 'gives SSH for a peer that is down',
    ...seenBy0([1], 20),
    objects: [seenBy0([1], 20).objects, notReady('master-1', 'PLEG is not healthy')],
    findings: [{ commands: [/^ssh core@master-1 /, /^ssh core@master-1 /] }],
  },
];
