import { minutesAgo, node, object } from '../../support/objects.js';
import { UPDATING, worker } from '../../support/platform.js';
import { etcdInfo, MEMBER_IDS, masters } from '../../support/signals.js';

const down = { down: true };
const mastersWithNewest = (minutes) => [
  masters.slice(0, 2),
  node('master-2', { labels: masters[2].metadata.labels, metadata: { creationTimestamp: minutesAgo(minutes) } }),
];
const fourMasters = [masters, node('master-3', { labels: masters[0].metadata.labels })];
const withSecond = (state) => [
  masters[0],
  worker('master-1', { labels: masters[1].metadata.labels, ...state }),
  masters[2],
];
const alarmed = { error: 'Active Alarm(s): NOSPACE ' };

export default [
  {
    name: 'fires when one member of three is down',
    objects: masters,
    files: etcdInfo([{}, down, {}]),
    findings: [
      {
        subject: 'Etcd/cluster',
        severity: 'critical',
        message:
          'etcd cannot lose another member, with 2 of 3 voting members working. ' +
          'Member master-1 is unhealthy: context deadline exceeded.',
        related: ['Node/master-1', 'Pod/openshift-etcd/etcd-master-1'],
        evidence: { quorum: 2, members: MEMBER_IDS.map((id) => ({ id: id.toString(16) })) },
        source: { path: 'etcd_info/endpoint_health.json' },
      },
    ],
  },
  {
    name: 'says when the quorum is gone',
    files: etcdInfo([{ status: { leader: undefined } }, down, down]),
    findings: [{ message: /^etcd has no quorum, with 0 of 3 .*master-0 has no leader/ }],
  },
  {
    name: 'says when more could fail',
    files: etcdInfo([{}, {}, {}, {}, down]),
    findings: [{ message: /^etcd is degraded, with 4 of 5/ }],
  },
  {
    name: 'fires on a voter that never started',
    files: etcdInfo([{}, {}, { down: true, name: undefined, url: 'unix://none' }]),
    findings: [{ message: /d70ee276ae23755e did not answer/, related: [] }],
  },
  {
    name: 'fires on two leaders in one term',
    files: etcdInfo([{}, {}, { status: { leader: MEMBER_IDS[2] } }]),
    findings: [{ message: /name different leaders/ }],
  },
  {
    name: 'fires on a control plane node whose member was removed',
    objects: mastersWithNewest(40),
    files: etcdInfo([{}, {}]),
    findings: [{ message: /cannot lose another member, with 2 of 2 .*master-2 has no voting member/ }],
  },
  {
    name: 'still fires when the status report is empty',
    files: { ...etcdInfo([{}, down, {}]), 'etcd_info/endpoint_status.json': '' },
    findings: [{ message: /2 of 3/ }],
  },
  { name: 'counts members, not their socket endpoints', objects: masters, files: etcdInfo(), status: 'passed' },
  { name: 'accepts a single node', objects: [masters[0]], files: etcdInfo([{}]), status: 'passed' },
  { name: 'ignores a learner', files: etcdInfo([{}, {}, {}, { ...down, isLearner: true }]), status: 'passed' },
  { name: 'leaves alarms to their own rule', files: etcdInfo([alarmed, alarmed, alarmed]), status: 'passed' },
  {
    name: 'accepts an election between two answers',
    files: etcdInfo([{}, {}, { status: { leader: MEMBER_IDS[2], raftTerm: 10 } }]),
    status: 'passed',
  },
  {
    name: 'gives a new control plane node time to join',
    objects: mastersWithNewest(20),
    files: etcdInfo([{}, {}]),
    status: 'passed',
  },
  {
    name: 'does not pass on the list of members alone',
    files: { 'etcd_info/member_list.json': etcdInfo()['etcd_info/member_list.json'] },
    status: 'not_evaluated',
    reason: 'The input lacks the etcd reports endpoint_health.json, endpoint_status.json.',
  },
  { name: 'needs the reports', status: 'not_evaluated', collect: /must-gather .*gather_etcd/ },
  {
    name: 'takes one leader for agreed when no term is given',
    files: etcdInfo([{ status: { raftTerm: undefined } }]),
    status: 'passed',
  },
  { name: 'takes a fourth node for a replacement', objects: fourMasters, files: etcdInfo(), status: 'passed' },
  {
    name: 'wants four members where the operator does',
    objects: [
      fourMasters,
      object('operator.openshift.io/v1', 'Etcd', 'cluster', {
        spec: { observedConfig: { controlPlane: { replicas: 4 } } },
      }),
    ],
    files: etcdInfo(),
    findings: [{ message: /Node master-3 has no voting member\.$/ }],
  },
  { name: 'does not pass on two members without the nodes', files: etcdInfo([{}, {}]), status: 'not_evaluated' },
  {
    name: 'only informs while the node reboots for an update',
    objects: withSecond({ down: 19, config: UPDATING }),
    files: etcdInfo([{}, down, {}]),
    findings: [{ severity: 'info', upgrade: undefined, message: /rebooted for an update\.$/, remedy: /^Wait/ }],
  },
  {
    name: 'only informs before the reboot shows on the node',
    objects: withSecond({ up: 600, cordoned: 4, config: UPDATING }),
    files: etcdInfo([{}, down, {}]),
    findings: [{ severity: 'info' }],
  },
  ...Object.entries({
    'the node does not come back': [{ down: 25, config: UPDATING }, [{}, down, {}]],
    'the node is down with no update': [{ down: 5 }, [{}, down, {}]],
    'it is the member of another node': [{ down: 5, config: UPDATING }, [{}, {}, down]],
    'a second member is down in that reboot': [{ down: 5, config: UPDATING }, [{}, down, down]],
  }).map(([name, [state, members]]) => ({
    name: `is critical when ${name}`,
    objects: withSecond(state),
    files: etcdInfo(members),
    findings: [{ severity: 'critical', upgrade: 'risks' }],
  })),
];
