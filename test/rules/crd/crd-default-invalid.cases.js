import {
  accepts,
  betaManifest,
  integer,
  live,
  manifest,
  STRIPPED,
  SUBJECT,
  string,
  UNCOLLECTED,
} from '../../support/crds.js';

export default [
  {
    name: 'fires on a default outside its enum',
    objects: [manifest(string({ enum: ['On', 'Off'], default: 'on' }))],
    findings: [{ subject: SUBJECT, message: /default of spec fails its own schema \(must be one of "On", "Off"\)/ }],
  },
  {
    name: 'fires on any default in a v1beta1 manifest',
    objects: [betaManifest(string({ default: 'a' }), { preserveUnknownFields: false })],
    findings: [{ remedy: 'Move the manifest to apiextensions.k8s.io/v1.' }],
  },
  {
    name: 'accepts a default in a live CRD that was read as v1beta1',
    objects: [live(betaManifest(string({ default: 'a' }), { preserveUnknownFields: false }))],
    status: 'passed',
  },
  accepts('a default that fits', integer({ minimum: 1, default: 1 })),
  accepts('a bad default below additionalProperties', {
    type: 'object',
    additionalProperties: integer({ default: 'x' }),
  }),
  accepts('a default that was redacted', string({ format: 'ipv4', default: '***HIDDEN***' })),
  STRIPPED,
  UNCOLLECTED,
];
