import { condition, minutesAgo, object } from '../../support/objects.js';

/** Revision 8 has been rolling out for `minutes`, and `second` is the status of the second node. */
const rollout = (minutes, second, kind = 'KubeAPIServer') =>
  object('operator.openshift.io/v1', kind, 'cluster', {
    status: {
      conditions: [condition('NodeInstallerProgressing', 'True', { minutes })],
      latestAvailableRevision: 8,
      nodeStatuses: [
        { nodeName: 'master-0', currentRevision: 8 },
        { nodeName: 'master-1', currentRevision: 7, ...second },
      ],
    },
  });
const failure = (revision, count, minutes = 8) => ({
  lastFailedRevision: revision,
  lastFailedCount: count,
  lastFailedTime: minutesAgo(minutes),
});
const forceRevision = (resource) =>
  String.raw`oc patch ${resource}/cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"retry-$(date +%s)\"}}"`;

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
  {
    name: "quotes the installer's error",
    objects: [
      rollout(15, {
        ...failure(8, 3),
        lastFailedRevisionErrors: [
          'I0302 12:00:00.1 1 cmd.go:1] Getting secrets\nF0302 12:00:01.1 1 cmd.go:106] i/o timeout',
        ],
      }),
    ],
    findings: [{ message: /failed on master-1: .*i\/o timeout\.$/ }],
  },
  {
    name: 'makes one finding of the installers that fail on one node',
    objects: ['KubeAPIServer', 'KubeControllerManager', 'KubeScheduler'].map((kind) =>
      rollout(15, failure(8, 3), kind),
    ),
    findings: [
      {
        subject: 'KubeAPIServer/cluster',
        message: /failed on master-1\. The installers of kube-controller-manager, kube-scheduler failed there too\.$/,
        related: ['KubeControllerManager/cluster', 'KubeScheduler/cluster', 'Node/master-1'],
        commands: ['kubeapiserver', 'kubecontrollermanager', 'kubescheduler'].map(forceRevision),
      },
    ],
  },
  {
    name: 'keeps apart a failure on another node, and a rollout that only waits',
    objects: [
      rollout(90, {}, 'Etcd'),
      rollout(15, failure(8, 3)),
      rollout(15, { ...failure(8, 3), nodeName: 'master-2' }, 'KubeScheduler'),
    ],
    findings: [{ subject: 'Etcd/cluster' }, { subject: 'KubeAPIServer/cluster' }, { subject: 'KubeScheduler/cluster' }],
  },
  { name: 'only informs of a first failure', objects: [rollout(15, failure(8, 1))], findings: [{ severity: 'info' }] },
  {
    name: 'warns of a first failure that is not retried',
    objects: [rollout(15, failure(8, 1, 12))],
    findings: [{ severity: 'warning' }],
  },
  { name: 'gives a rollout time, whatever failed before it', objects: [rollout(45, failure(5, 3))], status: 'passed' },
  {
    name: 'forgets a failure after a successful retry',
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
    collect: /oc get Etcd.operator.openshift.io -o yaml/,
  },
];
