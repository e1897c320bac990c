import { beside, live, manifest, record, SUBJECT, UNCOLLECTED, version } from '../../support/crds.js';

const onlyV1 = manifest();
const both = manifest(undefined, { versions: [version('v1alpha1', record({})), version('v1', record({}))] });
const migrating = { storedVersions: ['v1alpha1', 'v1'] };

export default [
  {
    name: 'fires on a live CRD that lacks a stored version',
    objects: [live(onlyV1, migrating)],
    findings: [
      {
        subject: SUBJECT,
        message: /drops version "v1alpha1"/,
        evidence: { violations: [{ field: 'status.storedVersions[0]' }] },
      },
    ],
  },
  {
    name: 'fires on a manifest that would drop a stored version of the live CRD',
    objects: [live(both, migrating)],
    files: beside(onlyV1),
    findings: [{ severity: 'critical', message: /^In the manifest .* drops version "v1alpha1"/ }],
  },
  {
    name: 'fires when the storage version is not recorded',
    objects: [live(onlyV1, { storedVersions: [] })],
    findings: [{ message: /lacks the storage version/ }],
  },
  { name: 'accepts several stored versions', objects: [live(both, migrating)], status: 'passed' },
  { name: 'accepts a manifest without a status', objects: [onlyV1], status: 'passed' },
  {
    name: 'accepts the placeholder status of a manifest',
    objects: [{ ...onlyV1, status: { storedVersions: [] } }],
    status: 'passed',
  },
  UNCOLLECTED,
];
