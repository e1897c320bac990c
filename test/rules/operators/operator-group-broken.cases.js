import { operatorGroup, subscription } from './builders.js';

const widgets = subscription('a/widgets', 'widgets');

export default [
  {
    name: 'fires on none',
    objects: [widgets, operatorGroup('b/group')],
    findings: [
      { subject: 'Namespace/a', severity: 'warning', message: 'Namespace a has 1 Subscription and no OperatorGroup.' },
    ],
  },
  {
    name: 'fires on several',
    objects: [widgets, operatorGroup('a/one'), operatorGroup('a/two')],
    findings: [{ message: /2 OperatorGroups \(one, two\)/ }],
  },
  {
    name: 'accepts one, and any number where nothing is subscribed',
    objects: [widgets, ['a/one', 'b/one', 'b/two'].map((id) => operatorGroup(id))],
    status: 'passed',
  },
  {
    name: 'needs OperatorGroups',
    without: ['OperatorGroup'],
    objects: [widgets],
    status: 'not_evaluated',
    reason: /no OperatorGroup/,
  },
];
