import { event, minutesAgo, node } from '../../support/objects.js';
import { worker } from '../../support/platform.js';

const host = node('worker-1');
const boot = (minutes) => event(host, 'Rebooted', `Node worker-1 has been rebooted, boot id: ${minutes}`, { minutes });

export default [
  { name: 'informs of one reboot', objects: [host, boot(100)], findings: [{ severity: 'info' }] },
  {
    name: 'warns of three',
    objects: [host, [5, 25, 45].map(boot)],
    findings: [{ severity: 'warning', message: /3 times/ }],
  },
  {
    name: 'accepts an update, and forgets an old reboot',
    objects: [
      host,
      boot(200),
      boot(10),
      event(host, 'Reboot', 'Node will reboot into config', { minutes: 14, firstTimestamp: minutesAgo(14) }),
    ],
    status: 'passed',
  },
  { name: 'needs events', without: ['Event'], status: 'not_evaluated' },
  {
    name: 'gives ssh for a node that is down',
    objects: [worker('worker-1', { down: 5 }), boot(10)],
    findings: [{ commands: ['ssh core@worker-1 sudo journalctl --boot=-1 --lines=50'] }],
  },
  {
    name: 'gives oc debug for one that is up',
    objects: [host, boot(10)],
    findings: [{ commands: ['oc debug node/worker-1 -- chroot /host journalctl --boot=-1 --lines=50'] }],
  },
];
