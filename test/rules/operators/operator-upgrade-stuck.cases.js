import { copiesOf, csv } from './builders.js';

const old = (minutes) => csv('a/widgets.v1', { phase: 'Replacing', minutes });
const next = (phase, minutes) => csv('a/widgets.v2', { phase, minutes, replaces: 'widgets.v1' });

export default [
  {
    name: 'fires when the successor takes over an hour',
    objects: [old(90), next('Pending', 90)],
    findings: [
      {
        subject: 'ClusterServiceVersion/a/widgets.v1',
        severity: 'warning',
        message: /widgets.v2 has not succeeded in 90 minutes/,
      },
    ],
  },
  {
    name: 'fires at once when it has failed',
    objects: [old(5), next('Failed', 5)],
    findings: [{ message: /has failed/ }],
  },
  { name: 'fires when it is missing', objects: [old(5)], findings: [{ message: /has no successor/ }] },
  {
    name: 'fires once for a long chain',
    objects: [
      old(300),
      next('Replacing', 200),
      csv('a/widgets.v3', { phase: 'Failed', minutes: 200, replaces: 'widgets.v2' }),
    ],
    findings: [{ subject: 'ClusterServiceVersion/a/widgets.v1', related: ['ClusterServiceVersion/a/widgets.v3'] }],
  },
  { name: 'accepts an upgrade in progress', objects: [old(50), next('Installing', 50)], status: 'passed' },
  { name: 'accepts a successor that succeeded', objects: [old(90), next('Succeeded', 90)], status: 'passed' },
  {
    name: 'accepts copies, and a predecessor that is gone',
    objects: [copiesOf('widgets.v1', { phase: 'Replacing' }), next('Pending', 90)],
    status: 'passed',
  },
  { name: 'needs CSVs', without: ['ClusterServiceVersion'], status: 'not_evaluated' },
];
