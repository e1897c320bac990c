import { going, ingressController } from './builders.js';

const running = (effectiveHAProxyVersion) => ({
  version: '5.0.1',
  objects: [ingressController('default', { status: { effectiveHAProxyVersion } })],
});

export default [
  {
    name: 'finds 2.8',
    ...running('2.8'),
    findings: [{ subject: 'IngressController/openshift-ingress-operator/default' }],
  },
  {
    name: 'finds 2.8 pinned on a release that does not report the version',
    ...going('4.22.9', '5.1'),
    objects: [ingressController('default', { spec: { haproxyVersion: '2.8' } })],
    findings: [{ remedy: /on 5\.0, set a later one/ }],
  },
  { name: 'accepts a later one', ...running('3.2'), status: 'passed' },
  { name: 'needs IngressControllers', ...running('2.8'), without: ['IngressController'], status: 'not_evaluated' },
];
