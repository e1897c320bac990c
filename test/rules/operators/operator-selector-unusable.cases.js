import { pinned, uninspected } from './builders.js';

const unusable = (selector, message) => ({
  name: `fires on "${selector}"`,
  objects: [pinned('4.4.0', { selector })],
  findings: [{ subject: 'Deployment/rhacs/rhacs-operator-4.4.0', severity: 'critical', message }],
});

export default [
  unusable('a=1,b!=2', /^CENTRAL_LABEL_SELECTOR of .* uses !=, which the operator refuses/),
  unusable('a>1', /uses >/),
  ...['a in (1,2', 'a=1,', 'a b', '!a=1', 'a=(1)'].map((selector) => unusable(selector, /does not parse/)),
  unusable('repository=quay.io/rhacs-eng', /not a legal label value/),
  unusable(`a in (1,${'x'.repeat(64)})`, /not a legal label value/),
  unusable('a/b/c=1', /not a legal label key/),
  {
    name: 'accepts every form of term, and a long Deployment name',
    objects: [
      pinned('4.4.0', {
        id: `rhacs/${'n'.repeat(200)}`,
        selector: `x.io/a=1, b==${'x'.repeat(63)},c in (1, 2),d notin (3),e,!f,g=`,
      }),
    ],
    status: 'passed',
  },
  {
    name: 'accepts a selector that is never read',
    objects: [
      pinned('3.74.0', { selector: 'a!=1' }),
      pinned('4.4.0', { env: { SECURED_CLUSTER_LABEL_SELECTOR: 'a!=1' } }),
    ],
    status: 'passed',
  },
  uninspected,
];
