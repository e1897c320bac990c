import { kubeletLogged, nodeAlerting } from '../../support/node-faults.js';

export default [
  {
    name: 'reads the alert',
    ...nodeAlerting('NodeFileDescriptorLimit', 'File descriptors limit at worker-1 is currently at 93.00%.'),
    findings: [{ subject: 'Node/worker-1', message: /93/ }],
  },
  {
    name: 'reads the journal',
    ...kubeletLogged('open /proc/1/stat: too many open files in system'),
    findings: [{ subject: 'Node/worker-1', commands: [/^ssh core@worker-1 'sudo find /] }],
  },
  { name: 'leaves other alerts alone', ...nodeAlerting('NodeSystemSaturation', 'High load.'), status: 'passed' },
  { name: 'needs the journal', status: 'not_evaluated' },
];
