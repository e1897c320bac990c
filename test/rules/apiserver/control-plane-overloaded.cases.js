import { alert, prometheusRules } from '../../support/signals.js';

const memory = (state) =>
  prometheusRules(alert('ExtremelyHighIndividualControlPlaneMemory', { instance: 'master-0' }, { state }));

export default [
  {
    name: 'names the node and the resource',
    files: memory('firing'),
    findings: [{ message: /\(master-0\) is running out of memory/, related: ['Node/master-0'] }],
  },
  { name: 'ignores a pending alert', files: memory('pending'), status: 'passed' },
  { name: 'needs the alerts', status: 'not_evaluated' },
  { name: 'does not pass on other metrics', files: { 'metrics.txt': 'up{job="a"} 1\n' }, status: 'not_evaluated' },
];
