import { betaManifest, live, manifest, record, SUBJECT, UNCOLLECTED, version } from '../../support/crds.js';

const lastApplied = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(betaManifest()) };

export default [
  {
    name: 'fires on a v1beta1 manifest',
    objects: [betaManifest()],
    findings: [
      { subject: SUBJECT, severity: 'critical', message: /Kubernetes 1\.22 \(OpenShift 4\.9\) and later refuse it/ },
    ],
  },
  {
    name: 'warns a 4.8 cluster of the upgrade',
    version: '4.8.11',
    objects: [betaManifest()],
    findings: [{ upgrade: 'risks', message: /New installs will fail after the upgrade to Kubernetes 1\.22/ }],
  },
  { name: 'does not apply to a target of 1.21', version: '4.7.0', objects: [betaManifest()], status: 'not_applicable' },
  { name: 'accepts a live CRD that was read as v1beta1', objects: [live(betaManifest())], status: 'passed' },
  {
    name: 'accepts a resource version named v1beta1',
    objects: [manifest(undefined, { versions: [version('v1beta1', record({})), version('v1', record({}))] })],
    status: 'passed',
  },
  {
    name: 'accepts a live CRD that was last applied as v1beta1',
    objects: [live(manifest(undefined, { annotations: lastApplied }))],
    status: 'passed',
  },
  UNCOLLECTED,
];
