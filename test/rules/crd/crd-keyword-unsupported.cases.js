import { accepts, betaManifest, manifest, record, STRIPPED, SUBJECT, string, UNCOLLECTED } from '../../support/crds.js';

export default [
  {
    name: 'fires on a reference',
    objects: [manifest(string({ $ref: '#/definitions/name' }))],
    findings: [{ subject: SUBJECT, message: /spec uses \$ref\. The API server refuses it/ }],
  },
  {
    name: 'fires on a keyword that the server cannot decode',
    objects: [manifest(string({ required: true }))],
    findings: [{ message: /required of spec has the wrong JSON type/ }],
  },
  {
    name: 'fires on an unknown type',
    objects: [manifest({ type: 'int' })],
    findings: [{ message: /unknown type "int"/ }],
  },
  { name: 'leaves an unknown type in v1beta1 alone', objects: [betaManifest({ type: 'int' })], status: 'passed' },
  accepts('additionalProperties: true beside properties', record({ name: string() }, { additionalProperties: true })),
  accepts('an unknown format', string({ format: 'colour' })),
  accepts('properties that are named like keywords', record({ id: string(), $ref: string(), definitions: string() })),
  STRIPPED,
  UNCOLLECTED,
];
