import { clusterVersion, object } from '../../support/objects.js';
import { clusterOperator, installing } from '../../support/platform.js';

const overriding = (unmanaged) => ({ spec: { overrides: [{ kind: 'Deployment', name: 'dns-operator', unmanaged }] } });
const features = (featureSet) => object('config.openshift.io/v1', 'FeatureGate', 'cluster', { spec: { featureSet } });
const etcd = (spec) => object('operator.openshift.io/v1', 'Etcd', 'cluster', { spec });

export default [
  {
    name: 'says that an override blocks even a patch release',
    objects: [clusterVersion('4.20.0', overriding(true))],
    options: { targetVersion: '4.20' },
    findings: [
      {
        subject: 'ClusterVersion/version',
        severity: 'warning',
        upgrade: 'blocks',
        message: 'ClusterVersion version leaves Deployment dns-operator unmanaged, which blocks every upgrade.',
      },
    ],
  },
  {
    name: 'fires on a no-upgrade feature set',
    objects: [features('TechPreviewNoUpgrade')],
    findings: [{ subject: 'FeatureGate/cluster', upgrade: 'blocks', message: /turns on TechPreviewNoUpgrade/ }],
  },
  {
    name: "names an operator's overridden keys, without their values",
    objects: [etcd({ unsupportedConfigOverrides: { useUnsafe: 'hunter2' } })],
    findings: [{ message: 'Etcd cluster has unsupported overrides of useUnsafe.', upgrade: 'risks' }],
  },
  {
    name: 'fires on an unmanaged operator',
    objects: [etcd({ managementState: 'Unmanaged', unsupportedConfigOverrides: null })],
    findings: [
      {
        subject: 'Etcd/cluster',
        message: /is Unmanaged/,
        commands: [
          `oc patch etcd.operator.openshift.io cluster --type=merge -p '{"spec":{"managementState":"Managed"}}'`,
        ],
      },
    ],
  },
  {
    name: "only informs of the installer's own overrides",
    objects: [installing(9, overriding(true))],
    findings: [{ severity: 'info', upgrade: undefined, remedy: /^Leave spec.overrides alone/, commands: [] }],
  },
  {
    name: 'accepts a managed override, a removed operator and empty overrides',
    objects: [
      clusterVersion('4.20.0', overriding(false)),
      etcd({ managementState: 'Removed', unsupportedConfigOverrides: {} }),
      features(''),
    ],
    status: 'passed',
  },
  {
    name: 'needs the cluster version',
    objects: [clusterOperator('dns')],
    without: ['ClusterVersion'],
    status: 'not_evaluated',
  },
  {
    name: 'cannot pass on the cluster version alone',
    status: 'not_evaluated',
    reason: /^(?=.*FeatureGate)(?=.*KubeAPIServer).*resources hold the overrides/,
  },
  {
    name: 'still blocks a minor upgrade from 4.22',
    objects: [clusterVersion('4.22.3', overriding(true))],
    findings: [{ upgrade: 'blocks', message: /which blocks minor upgrades\.$/ }],
  },
];
