import { startCases } from '../network/builders.js';
import { unmounted } from './builders.js';

const failed = (output) =>
  `mount failed: exit status 32\nMounting arguments: -t nfs nas.example.com:/data /var/lib/kubelet/x\nOutput: mount.nfs: ${output}`;

export default [
  ...startCases(unmounted, failed('Connection timed out'), {
    message: /export nas.example.com:\/data for volume pv-1 .*: mount.nfs: Connection timed out/,
    remedy: /TCP 2049/,
    commands: ['oc debug node/worker-1 -- chroot /host showmount -e nas.example.com'],
  }),
  ...Object.entries({
    'access denied by server while mounting': /exportfs -ra/,
    'reason given by server: No such file or directory': /^Create and export/,
    'Protocol not supported': /nfsvers/,
  }).map(([output, remedy]) => ({ name: `knows "${output}"`, ...unmounted(failed(output)), findings: [{ remedy }] })),
  { name: 'needs pods', collected: ['Event'], without: ['Pod'], status: 'not_evaluated' },
];
