import {
  accepts,
  betaManifest,
  INT_OR_STRING,
  integer,
  live,
  MAP_TYPE,
  manifest,
  PRESERVE,
  record,
  STRIPPED,
  SUBJECT,
  set,
  string,
  UNCOLLECTED,
  version,
} from '../../support/crds.js';
import { condition } from '../../support/objects.js';

const untyped = record({ size: { description: 'How big.' } });
const reported = {
  conditions: [
    condition('NonStructuralSchema', 'True', { reason: 'Violations', message: 'size.type: Required value' }),
  ],
};
const intOrString = [integer(), string()];

export default [
  {
    name: 'fires on a field without a type',
    objects: [manifest(untyped)],
    findings: [{ subject: SUBJECT, severity: 'critical', message: /spec\.size has no type/ }],
  },
  { name: 'leaves a v1beta1 manifest that does not prune alone', objects: [betaManifest(untyped)], status: 'passed' },
  {
    name: 'fires on a v1beta1 manifest that prunes',
    objects: [betaManifest(untyped, { preserveUnknownFields: false })],
    findings: [{ message: /spec\.size has no type/ }],
  },
  {
    name: 'fires on a v1beta1 manifest that uses an extension',
    objects: [betaManifest(record({ untyped, tags: set(string()) }))],
    findings: [{ message: /spec\.untyped\.size has no type/ }],
  },
  {
    name: 'does not count the map type as such an extension',
    objects: [betaManifest({ ...untyped, [MAP_TYPE]: 'atomic' })],
    status: 'passed',
  },
  {
    name: 'does not repeat what the condition of a live CRD says',
    objects: [live(manifest(untyped, { preserveUnknownFields: true }), reported)],
    findings: [{ severity: 'warning', message: /spec\.size has no type/ }],
  },
  {
    name: 'falls back on the condition when the schema is gone',
    objects: [live(manifest(undefined, { versions: [version('v1', {})] }), reported)],
    findings: [{ severity: 'warning', message: /API server reports .* size\.type: Required value/ }],
  },
  accepts('typeless nodes that say what they hold', { [INT_OR_STRING]: true }, { [PRESERVE]: true }),
  accepts(
    'both spellings of int-or-string',
    { [INT_OR_STRING]: true, anyOf: intOrString },
    { [INT_OR_STRING]: true, allOf: [{ anyOf: intOrString }] },
  ),
  accepts('a missing type inside a combinator', string({ oneOf: [{ minLength: 3 }, { pattern: '^a' }] })),
  accepts('an object without properties', { type: 'object' }),
  accepts(
    'a full metadata schema below the root',
    record({ metadata: record({ namespace: string() }, { description: 'Of the pod.' }) }),
  ),
  accepts('a pattern that was redacted', string({ pattern: '^***HIDDEN***$' })),
  STRIPPED,
  UNCOLLECTED,
];
