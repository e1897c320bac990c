import { journal, podLog } from '../../support/logs.js';
import { degradedNode } from '../../support/machines.js';
import { pod } from '../../support/objects.js';
import { worker } from '../../support/platform.js';

const OLD_IMAGE = 'expected target osImageURL "os:2", have "os:1"';
const BOOT_FULL = 'error: Installing kernel: regfile copy: No space left on device';
const DAEMON = 'openshift-machine-config-operator/machine-config-daemon-a';

const daemonSays = (...lines) => ({
  objects: [degradedNode('worker-1', OLD_IMAGE), pod(DAEMON, { spec: { nodeName: 'worker-1' } })],
  files: podLog(DAEMON, 'machine-config-daemon', lines),
});

const freesBoot = [
  {
    message: /worker-1\. At shutdown, ostree failed to finish the update: Installing kernel: regfile copy/,
    commands: [/journalctl/, /rpm-ostree cleanup -r$/, /machine-config-daemon-force$/],
  },
];

export default [
  {
    name: "gives the cause from the node's journal",
    objects: [degradedNode('master-0', 'expected target osImageURL "os:2", have "os:1"')],
    files: journal('master-0', 'ostree-finalize-staged', 'error: Installing kernel: No space left on device'),
    findings: [{ message: /failed to finish the update: Installing kernel/, remedy: /^Free space in \/boot/ }],
  },
  {
    name: 'fires on the old image',
    objects: [
      degradedNode(
        'worker-1',
        'unexpected on-disk state validating against rendered-worker-1a: expected target osImageURL "os:2", have "os:1"',
      ),
    ],
    findings: [{ message: /^The booted operating system image is not/, remedy: /ostree-finalize-staged/ }],
  },
  {
    name: 'ignores a changed file',
    objects: [
      degradedNode(
        'worker-1',
        'unexpected on-disk state validating against rendered-worker-1a: content mismatch for file "/etc/motd"',
      ),
    ],
    status: 'passed',
  },
  { name: 'needs nodes or pools', without: ['Node', 'MachineConfigPool'], status: 'not_evaluated' },
  {
    name: "gives the cause that ends the node's reason",
    objects: [degradedNode('worker-1', `${OLD_IMAGE}; possible root cause: ${BOOT_FULL}`)],
    findings: freesBoot,
  },
  {
    name: "gives the cause from the node's annotation",
    objects: [
      worker('worker-1', {
        config: { state: 'Degraded', reason: OLD_IMAGE, 'ostree-finalize-staged-failure': BOOT_FULL },
      }),
    ],
    findings: freesBoot,
  },
  {
    name: "gives the cause from the daemon's warning",
    ...daemonSays(`W0302 11:58:00.1 1 daemon.go:1] Failed to finalize previous deployment: ${BOOT_FULL}`),
    findings: freesBoot,
  },
  {
    name: 'gives the cause from the status that the daemon logs',
    ...daemonSays('Warning: failed to finalize previous deployment', `         ${BOOT_FULL}`),
    findings: freesBoot,
  },
  {
    name: "takes no other error in the daemon's log for the cause",
    ...daemonSays('Warning: failed to finalize previous deployment', 'Deployments:', 'error: Transaction in progress'),
    findings: [{ remedy: /^Look in the previous boot/, commands: [/journalctl/, /force$/] }],
  },
  {
    name: 'keeps the previous deployment when /etc is what is full',
    objects: [
      degradedNode('worker-1', `${OLD_IMAGE}; possible root cause: During /etc merge: No space left on device`),
    ],
    findings: [{ commands: [/journalctl/, /force$/] }],
  },
];
