import { kubeletLogged } from '../../support/node-faults.js';

const NO_WATCH = 'inotify_add_watch /sys/fs/cgroup/kubepods.slice: no space left on device';

export default [
  {
    name: 'tells of watches',
    ...kubeletLogged(NO_WATCH),
    findings: [{ subject: 'Node/worker-1', remedy: /max_user_watches/ }],
  },
  {
    name: 'tells of instances',
    ...kubeletLogged('inotify_init: too many open files'),
    findings: [{ remedy: /max_user_instances/ }],
  },
  {
    name: 'accepts a cgroup that is gone',
    ...kubeletLogged('inotify_add_watch /sys/fs/cgroup/a: no such file or directory'),
    status: 'passed',
  },
  { name: 'needs the journal', status: 'not_evaluated' },
  {
    name: 'gives SSH for a node that is down',
    ...kubeletLogged('inotify_add_watch /sys/fs/cgroup: no space left on device', { down: 30 }),
    findings: [{ commands: ['ssh core@worker-1 sudo sysctl fs.inotify'] }],
  },
];
