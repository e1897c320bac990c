import { degradedNode } from '../../support/machines.js';

export default [
  {
    name: 'fires on a full boot partition',
    objects: [
      degradedNode(
        'worker-1',
        'failed to update OS to registry.example.com/os@sha256:1a : error running rpm-ostree rebase: error: Installing kernel: regfile copy: No space left on device',
      ),
    ],
    findings: [{ remedy: /cleanup -r/, commands: [/^ssh .* df /, /^ssh .* crictl /] }],
  },
  {
    name: 'ignores another write error',
    objects: [degradedNode('worker-1', 'open /usr/bin/x: read-only file system')],
    status: 'passed',
  },
  { name: 'needs nodes or pools', without: ['Node', 'MachineConfigPool'], status: 'not_evaluated' },
];
