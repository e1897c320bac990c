import { betaManifest, live, manifest, SUBJECT, UNCOLLECTED, version } from '../../support/crds.js';

const inGroup = (group, approval) =>
  manifest(undefined, { group, annotations: { 'api-approved.kubernetes.io': approval } });

export default [
  {
    name: 'fires on a name that is not the plural and the group',
    objects: [{ ...manifest(), metadata: { name: 'widget.example.com' } }],
    findings: [{ subject: 'CustomResourceDefinition/widget.example.com', message: /its name is not its plural/ }],
  },
  {
    name: 'fires on a live CRD that was created through v1beta1',
    objects: [live(manifest(undefined, { preserveUnknownFields: true, versions: [version('v1')] }))],
    findings: [
      { subject: SUBJECT, severity: 'warning', message: /spec\.preserveUnknownFields is true/ },
      { subject: SUBJECT, severity: 'warning', message: /spec\.versions\[0\] has no schema/ },
    ],
  },
  {
    name: 'does not take stripped schemas for missing ones',
    objects: [live(manifest(undefined, { versions: [version('v1')] }))],
    status: 'passed',
  },
  { name: 'accepts a v1beta1 manifest without a schema', objects: [betaManifest()], status: 'passed' },
  {
    name: 'fires on a v1beta1 manifest that converts without pruning',
    objects: [betaManifest(undefined, { conversion: { strategy: 'Webhook' } })],
    findings: [{ remedy: 'Set spec.preserveUnknownFields: false.' }],
  },
  {
    name: 'fires on a group of Kubernetes without approval',
    objects: [inGroup('a.k8s.io'), inGroup('b.kubernetes.io', 'yes')],
    findings: [{ message: /a\.k8s\.io, its group belongs to Kubernetes/ }, { message: /b\.kubernetes\.io, its group/ }],
  },
  {
    name: 'accepts approved and unapproved groups, and those under x-k8s.io',
    objects: [
      inGroup('a.k8s.io', 'https://example.com/1'),
      inGroup('b.k8s.io', 'unapproved, on trial'),
      inGroup('c.x-k8s.io'),
    ],
    status: 'passed',
  },
  UNCOLLECTED,
];
