import { condition, object } from '../../support/objects.js';

const SAMPLE = { 'samples.operator.openshift.io/managed': 'true' };
const stream = (id, message, { labels, items } = {}) =>
  object('image.openshift.io/v1', 'ImageStream', id, {
    labels,
    spec: { tags: [{ name: 'latest', from: { kind: 'DockerImage', name: 'registry.example.com/base:1' } }] },
    status: {
      tags: [{ tag: 'latest', items, conditions: message && [condition('ImportSuccess', 'False', { message })] }],
    },
  });

export default [
  {
    name: 'gives one finding for the samples',
    objects: ['perl', 'ruby'].map((name) => stream(`openshift/${name}`, 'dial tcp: i/o timeout', { labels: SAMPLE })),
    findings: [
      {
        severity: 'warning',
        message: /^2 tags of the sample image streams perl, ruby .* registry\.example\.com/,
        remedy: /samplesRegistry/,
      },
    ],
  },
  {
    name: 'only notes a tag that still has an image',
    objects: [
      stream('shop/base', 'you may not have access to the container image', { items: [{ image: 'sha256:1' }] }),
    ],
    findings: [{ severity: 'info', remedy: /pull secret/ }],
  },
  { name: 'accepts imported tags', objects: [stream('shop/base')], status: 'passed' },
  {
    name: 'warns against starting a list of allowed registries',
    objects: [stream('shop/base', 'registry registry.example.com blocked')],
    findings: [{ remedy: /Do not start a new list/ }],
  },
  { name: 'needs image streams', without: ['ImageStream'], status: 'not_evaluated' },
  {
    name: "points to the cluster's DNS when a lookup gets no answer",
    objects: [stream('shop/base', 'dial tcp: lookup registry.example.com on 172.30.0.10:53: server misbehaving')],
    findings: [{ related: ['DNS/default'] }],
  },
];
