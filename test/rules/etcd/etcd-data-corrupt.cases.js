import { crashingEtcd, MESSAGE_KINDS, staticPod, staticPodLog } from '../../support/control-plane.js';
import { pod } from '../../support/objects.js';
import { etcdInfo } from '../../support/signals.js';
import { backingOff, unready } from '../../support/unhealthy-pods.js';

const PANIC = 'panic: failed to recover v3 backend from snapshot';
const BAD_WAL = '{"level":"fatal","msg":"failed to read WAL, cannot be repaired","error":"walpb: crc mismatch"}';

export default [
  {
    name: 'names the node, and removes its member from a healthy pod',
    objects: crashingEtcd,
    files: { ...etcdInfo(), ...staticPodLog('etcd', BAD_WAL, { previous: true }) },
    findings: [
      {
        subject: 'Pod/openshift-etcd/etcd-master-0',
        severity: 'critical',
        message: /on master-0 has corrupt data.*crc mismatch/,
        commands: [
          'oc exec -n openshift-etcd etcd-master-1 -c etcdctl -- etcdctl member list -w table',
          'oc exec -n openshift-etcd etcd-master-1 -c etcdctl -- etcdctl member remove d70ee276ae23755c',
        ],
      },
    ],
  },
  {
    name: 'fires on a database without its snapshot',
    files: staticPodLog('etcd', PANIC),
    findings: [{ remedy: /quorum guard.*Restoring a backup loses every change/ }],
  },
  {
    name: 'forgets a repaired member',
    collected: MESSAGE_KINDS,
    objects: [staticPod('etcd', 0)],
    files: staticPodLog('etcd', BAD_WAL, { minutes: 300 }),
    status: 'passed',
  },
  { name: 'needs the log', status: 'not_evaluated' },
  {
    name: 'accepts a pod that has become ready since',
    collected: MESSAGE_KINDS,
    objects: [staticPod('etcd', 0)],
    files: staticPodLog('etcd', BAD_WAL),
    status: 'passed',
  },
  {
    name: 'quotes only the matching line of a termination message',
    objects: [
      pod(
        'openshift-etcd/etcd-master-0',
        unready(
          { ...backingOff({ message: `starting\n${PANIC}\n\ngoroutine 1 [running]:` }), name: 'etcd' },
          { spec: { containers: [{ name: 'etcd' }] } },
        ),
      ),
    ],
    files: staticPodLog('etcd', 'starting'),
    findings: [{ message: /cannot start: panic: failed to recover v3 backend from snapshot\.$/ }],
  },
];
