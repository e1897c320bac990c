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
    findings: [{ remedy: /cleanup -r/, commands: [/^ssh .* df /, /^ssh .* rpm-ostree cleanup -r$/] }],
  },
  {
    name: 'ignores another write error',
    objects: [degradedNode('worker-1', 'open /usr/bin/x: read-only file system')],
    status: 'passed',
  },
  { name: 'needs nodes or pools', without: ['Node', 'MachineConfigPool'], status: 'not_evaluated' },
  {
    name: 'prunes images for a full root file system',
    objects: [degradedNode('worker-1', 'error: Importing: write /sysroot/ostree/repo/tmp: no space left on device')],
    findings: [{ commands: [/^ssh .* df /, /^ssh .* crictl rmi --prune$/] }],
  },
  {
    name: 'leaves an update that was dropped at shutdown, which the daemon does not retry',
    objects: [
      degradedNode(
        'worker-1',
        'expected target osImageURL "os:2", have "os:1"; possible root cause: error: Installing kernel: No space left on device',
      ),
    ],
    status: 'passed',
  },
];
