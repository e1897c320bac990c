import { subscription } from './builders.js';

const first = subscription('a/one', 'widgets');

export default [
  {
    name: 'fires once on two Subscriptions for a package',
    objects: [first, subscription('a/two', 'widgets')],
    findings: [{ subject: 'Subscription/a/two', severity: 'critical', related: ['Subscription/a/one'] }],
  },
  {
    name: 'accepts other namespaces and packages',
    objects: [first, subscription('b/one', 'widgets'), subscription('a/two', 'gadgets')],
    status: 'passed',
  },
  { name: 'needs Subscriptions', without: ['Subscription'], status: 'not_evaluated' },
];
