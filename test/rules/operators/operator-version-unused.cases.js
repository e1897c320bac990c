import { CENTRALS, central, PAUSED, pinned, sideBySide, uninspected, WITH_SECURED_CLUSTERS } from './builders.js';

const both = [pinned('4.3.0'), pinned('4.4.0')];

export default [
  {
    name: 'notes a version without resources beside one with some',
    objects: [both, central('a', '4.4.0')],
    findings: [{ subject: 'Deployment/rhacs/rhacs-operator-4.3.0', severity: 'info' }],
  },
  { name: 'accepts a resource for each', objects: sideBySide(), status: 'passed' },
  {
    name: 'counts a paused resource',
    objects: [both, central('a', '4.4.0'), central('b', '4.3.0', PAUSED)],
    status: 'passed',
  },
  { name: 'accepts that no version has any', collected: [CENTRALS], objects: both, status: 'passed' },
  { name: 'needs the resources', objects: both, status: 'not_evaluated' },
  {
    name: 'needs every kind that the version serves',
    objects: [pinned('4.3.0', WITH_SECURED_CLUSTERS), pinned('4.4.0'), central('a', '4.4.0')],
    status: 'not_evaluated',
    reason: /SecuredCluster/,
  },
  uninspected,
];
