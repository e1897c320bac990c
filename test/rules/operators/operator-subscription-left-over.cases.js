import { AWAITING_APPROVAL, csv, operator, pinned, subscription, uninspected } from './builders.js';

const leftOver = (options) => subscription('rhacs/acs', 'rhacs-operator', options);

export default [
  {
    name: 'fires on a Subscription whose CSV was deleted',
    objects: [leftOver({ status: { installedCSV: 'rhacs-operator.v3.74.0' } }), pinned('4.4.0')],
    findings: [
      { subject: 'Subscription/rhacs/acs', severity: 'warning', related: ['Deployment/rhacs/rhacs-operator-4.4.0'] },
    ],
  },
  {
    name: 'knows an operator without a profile by its name',
    objects: [subscription('tools/widgets', 'widget-operator'), operator('tools/widget-operator-v2', 'acme/widgets:2')],
    findings: [{ subject: 'Subscription/tools/widgets' }],
  },
  {
    name: 'leaves one with a CSV to the rule on left-over installs',
    objects: [leftOver(), csv('rhacs/rhacs-operator.v3.74.0'), pinned('4.4.0')],
    status: 'passed',
  },
  {
    name: 'accepts one that waits for approval',
    objects: [leftOver(AWAITING_APPROVAL), pinned('4.4.0')],
    status: 'passed',
  },
  {
    name: 'accepts one for another package',
    objects: [subscription('rhacs/other', 'other'), pinned('4.4.0')],
    status: 'passed',
  },
  uninspected,
];
