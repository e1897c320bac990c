import { etcdLogs, logged, logPath, masters } from '../../support/signals.js';

const SYNC = 'slow fdatasync';
const APPLY = 'apply request took too long';
const HEARTBEAT = 'leader failed to send out heartbeat on time; took too long, leader is overloaded';

export default [
  {
    name: 'fires on the member with slow syncs and late heartbeats',
    objects: masters,
    files: etcdLogs([], [logged(SYNC, 50, 2), logged(HEARTBEAT, 20, 12), logged(SYNC, 5, 2)], []),
    findings: [
      {
        subject: 'Pod/openshift-etcd/etcd-master-1',
        severity: 'warning',
        message: 'Within one hour, etcd-master-1 logged 4 slow disk syncs and 12 late heartbeats.',
        remedy: /^Give .* faster storage/,
        since: undefined,
        evidence: { last_line: /slow fdatasync/ },
        source: { path: logPath('openshift-etcd', 'etcd-master-1', 'etcd'), line: 17 },
      },
    ],
  },
  {
    name: 'does not blame the disk for a flood of slow requests',
    files: etcdLogs([logged(APPLY, 100, 1001)]),
    findings: [{ message: /1,001 slow requests\. Its log does not show that the disk/, remedy: /^Measure/ }],
  },
  {
    name: 'accepts the slow requests and late heartbeats of an installation',
    files: etcdLogs([logged(APPLY, 10, 590), logged(HEARTBEAT, 10, 8)]),
    status: 'passed',
  },
  { name: 'ignores older lines', files: etcdLogs([logged(SYNC, 150, 50)]), status: 'passed' },
  {
    name: 'counts within one hour',
    files: etcdLogs([logged(SYNC, 100, 3), logged(SYNC, 10, 3)]),
    status: 'passed',
  },
  {
    name: 'counts a log that was collected twice once',
    files: {
      ...etcdLogs([logged(SYNC, 10, 3)]),
      [`plugin/${logPath('openshift-etcd', 'etcd-master-0', 'etcd')}`]: logged(SYNC, 10, 3),
    },
    status: 'passed',
  },
  {
    name: "does not pass while a member's log is empty",
    objects: masters,
    files: { ...etcdLogs([], []), [logPath('openshift-etcd', 'etcd-master-2', 'etcd')]: '' },
    status: 'not_evaluated',
    reason:
      'The input lacks the logs of openshift-etcd/etcd-master-2. The rule needs the whole log of each etcd member.',
  },
  {
    name: 'does not pass on the logs of other pods',
    files: { [logPath('shop', 'cart', 'app', 'previous.log')]: logged(SYNC, 10, 50) },
    status: 'not_evaluated',
    collect: 'oc adm inspect ns/openshift-etcd',
  },
  {
    name: 'asks for the logs in kube-system on Kubernetes',
    version: null,
    objects: masters,
    files: { [logPath('shop', 'cart', 'app', 'previous.log')]: logged(SYNC, 10) },
    status: 'not_evaluated',
    collect: 'oc adm inspect ns/kube-system',
  },
];
