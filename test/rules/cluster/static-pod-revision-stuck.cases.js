import { condition, minutesAgo, object } from '../../support/objects.js';

/** Revision 8 has been rolling out for `minutes`, and `second` is the status of the second node. */
const rollout = (minutes, second) =>
  object('operator.openshift.io/v1', 'KubeAPIServer', 'cluster', {
    status: {
      conditions: [condition('NodeInstallerProgressing', 'True', { minutes })],
      latestAvailableRevision: 8,
      nodeStatuses: [
        { nodeName: 'master-0', currentRevision: 8 },
        { nodeName: 'master-1', currentRevision: 7, ...second },
      ],
    },
  });
const failure = (revision, count) => ({
  lastFailedRevision: revision,
  lastFailedCount: count,
  lastFailedTime: minutesAgo(2),
});

export default [
  {
    name: 'names the node that stays behind',
    objects: [rollout(90)],
    findings: [
      {
        subject: 'KubeAPIServer/cluster',
        severity: 'warning',
        message: 'Revision 8 of kube-apiserver has not reached master-1 for 90 minutes.',
        related: ['Node/master-1'],
      },
    ],
  },
  {
    name: 'fires early when the latest installer keeps failing',
    objects: [rollout(15, failure(8, 3))],
    findings: [{ severity: 'warning', message: /Its installer failed on master-1\.$/ }],
  },
  { name: 'only informs of a first failure', objects: [rollout(15, failure(8, 1))], findings: [{ severity: 'info' }] },
  { name: 'gives a rollout time, whatever failed before it', objects: [rollout(15, failure(5, 3))], status: 'passed' },
  {
    name: 'forgets a failure that a retry made good',
    objects: [rollout(90, { ...failure(8, 1), currentRevision: 8 })],
    status: 'passed',
  },
  {
    name: 'starts the clock again with each revision',
    objects: [
      rollout(90),
      object('v1', 'ConfigMap', 'openshift-kube-apiserver/revision-status-8', {
        metadata: { creationTimestamp: minutesAgo(6) },
      }),
    ],
    status: 'passed',
  },
  {
    name: "needs the operators' resources",
    without: ['KubeAPIServer', 'Etcd', 'KubeControllerManager', 'KubeScheduler'],
    status: 'not_evaluated',
  },
  {
    name: 'cannot pass without one of the components',
    without: ['Etcd'],
    status: 'not_evaluated',
    collect: 'oc get Etcd.operator.openshift.io -A -o yaml > Etcd.operator.openshift.io.all.yaml',
  },
];
