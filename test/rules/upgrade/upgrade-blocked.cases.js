import { clusterVersion, condition, object } from '../../support/objects.js';
import { clusterOperator } from '../../support/platform.js';

const hold = (reason) => [condition('Upgradeable', 'False', { reason, message: 'Do this first' })];
const holding = (name, reason) => clusterOperator(name, { conditions: hold(reason) });
const summary = clusterVersion('4.20.0', { status: { conditions: hold('AdminAckRequired') } });
const gates = (data, acks) => [
  object('v1', 'ConfigMap', 'openshift-config-managed/admin-gates', { data }),
  object('v1', 'ConfigMap', 'openshift-config/admin-acks', { data: acks }),
];
const several = clusterVersion('4.20.0', {
  status: {
    conditions: [
      ...hold('MultipleReasons'),
      condition('UpgradeableAdminAckRequired', 'False', { reason: 'AdminAckRequired', message: 'Check.' }),
      condition('UpgradeableClusterOperators', 'False', { reason: 'PoolUpdating' }),
    ],
  },
});
const listing = (...reasons) =>
  clusterVersion('5.0.3', {
    status: {
      conditions: [
        condition('Upgradeable', 'False', {
          reason: 'MultipleReasons',
          message: ['Because:', ...reasons].join('\n* '),
        }),
      ],
    },
  });
const LIST_GATES = 'oc get configmap/admin-gates -n openshift-config-managed -o yaml';
const preview = holding('config-operator', 'FeatureGates_RestrictedFeatureGates_TechPreviewNoUpgrade');
const GATE = 'ack-4.20-api-removals-in-4.21';

export default [
  {
    name: 'names the operator once, though the cluster version repeats it',
    objects: [summary, holding('cloud-credential', 'MissingUpgradeableAnnotation')],
    findings: [
      {
        subject: 'ClusterOperator/cloud-credential',
        severity: 'critical',
        upgrade: 'blocks',
        message: 'Operator cloud-credential blocks minor upgrades: Do this first.',
        commands: [],
      },
    ],
  },
  {
    name: 'does not block a patch release',
    objects: [holding('cloud-credential')],
    options: { targetVersion: '4.20' },
    findings: [{ severity: 'info', upgrade: undefined }],
  },
  {
    name: 'takes 5.0 for a later release than 4.22',
    version: '4.22.3',
    objects: [holding('cloud-credential')],
    options: { targetVersion: '5.0' },
    findings: [{ upgrade: 'blocks' }],
  },
  {
    name: 'gives the command for a missing acknowledgement',
    objects: [summary, gates({ [GATE]: 'Check for removed APIs.' }, { [GATE]: 'false' })],
    findings: [
      {
        subject: 'ConfigMap/openshift-config/admin-acks',
        upgrade: 'blocks',
        commands: [`oc patch configmap/admin-acks -n openshift-config --type=merge -p '{"data":{"${GATE}":"true"}}'`],
      },
    ],
  },
  {
    name: 'takes empty acknowledgements for missing ones',
    objects: [gates({ [GATE]: 'Check.' })],
    findings: [{ message: `The missing acknowledgement ${GATE} blocks minor upgrades: Check.` }],
  },
  {
    name: 'falls back on the cluster version',
    objects: [summary],
    findings: [{ subject: 'ClusterVersion/version', upgrade: 'blocks' }],
  },
  {
    name: 'only informs while a pool updates',
    objects: [holding('machine-config', 'PoolUpdating')],
    findings: [
      {
        severity: 'info',
        upgrade: 'risks',
        message: /upgrades until the current rollout ends: Do this/,
        remedy: /^Wait/,
      },
    ],
  },
  {
    name: "reports the storage operator's reasons besides SELinux",
    objects: [holding('storage', 'SELinuxMountGAReadinessController_SELinuxMountIncompatibleWorkloads::VSphere_Old')],
    findings: [{ subject: 'ClusterOperator/storage' }],
  },
  {
    name: 'leaves SELinux to its own rule',
    objects: [summary, holding('storage', 'SELinuxMountIncompatibleWorkloads')],
    status: 'passed',
  },
  {
    name: 'accepts an acknowledged gate, and one of another release',
    objects: [gates({ [GATE]: 'Check.', 'ack-4.2-api-removals-in-4.3': 'Check.' }, { [GATE]: 'true' })],
    status: 'passed',
  },
  {
    name: 'accepts Upgradeable=Unknown',
    objects: [clusterOperator('migrator', { conditions: [condition('Upgradeable', 'Unknown')] })],
    status: 'passed',
  },
  { name: 'needs cluster operators', without: ['ClusterOperator'], status: 'not_evaluated' },
  {
    name: "keeps the cluster version's own reason beside an operator's temporary one",
    objects: [several, holding('machine-config', 'PoolUpdating')],
    findings: [
      { subject: 'ClusterOperator/machine-config', upgrade: 'risks' },
      { subject: 'ClusterVersion/version', upgrade: 'blocks', commands: [LIST_GATES] },
    ],
  },
  {
    name: 'gives each of several reasons once',
    objects: [several, holding('machine-config', 'PoolUpdating'), gates({ [GATE]: 'Check.' })],
    findings: [{ subject: 'ClusterOperator/machine-config' }, { subject: 'ConfigMap/openshift-config/admin-acks' }],
  },
  ...['UpdateInProgress', 'ClusterVersionUpdating'].map((reason) => ({
    name: `only informs while the cluster version says ${reason}`,
    objects: [clusterVersion('4.20.0', { status: { conditions: hold(reason) } })],
    findings: [{ severity: 'info', upgrade: 'risks' }],
  })),
  {
    name: 'gives each item of a list of reasons, where the operators are missing',
    objects: [listing('An update is already in progress and the details are elsewhere.', 'Do this first')],
    without: ['ClusterOperator'],
    findings: [
      { upgrade: 'risks', message: /already in progress/ },
      { upgrade: 'blocks', message: /: Do this first\.$/ },
    ],
  },
  {
    name: 'does not repeat a listed reason that an operator gives',
    objects: [listing('Do this first', 'Do this first'), holding('dns', 'Old'), holding('etcd', 'Old')],
    findings: [{ subject: 'ClusterOperator/dns' }, { subject: 'ClusterOperator/etcd' }],
  },
  {
    name: 'does not promise that a feature set clears',
    objects: [preview],
    findings: [{ severity: 'warning', upgrade: 'blocks', remedy: /cannot be turned off/, commands: [] }],
  },
  {
    name: 'takes a feature set for critical with a target named',
    objects: [preview],
    options: { targetVersion: '4.21' },
    findings: [{ severity: 'critical' }],
  },
  {
    name: 'takes a feature set for critical while an upgrade is refused',
    objects: [
      preview,
      clusterVersion('4.20.0', {
        status: {
          conditions: [
            condition('ReleaseAccepted', 'False', { message: 'Precondition "ClusterVersionUpgradeable" failed' }),
          ],
        },
      }),
    ],
    findings: [{ severity: 'critical' }],
  },
  {
    name: 'knows the key of a gate from the cluster version alone',
    objects: [
      clusterVersion('4.12.16', {
        status: {
          conditions: [
            condition('Upgradeable', 'False', {
              reason: 'AdminAckRequired',
              message: 'OpenShift 4.13 removes several APIs.',
            }),
          ],
        },
      }),
    ],
    findings: [
      {
        remedy: /set ack-4.12-kube-1.26-api-removals-in-4.13 to "true"/,
        commands: [
          `oc patch configmap/admin-acks -n openshift-config --type=merge -p '{"data":{"ack-4.12-kube-1.26-api-removals-in-4.13":"true"}}'`,
        ],
      },
    ],
  },
];
