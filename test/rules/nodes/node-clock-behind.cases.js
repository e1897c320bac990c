import { podLog } from '../../support/logs.js';
import { kubeletLogged } from '../../support/node-faults.js';
import { pod } from '../../support/objects.js';

const EARLY =
  '"Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"';
const SERVER = 'openshift-kube-apiserver/kube-apiserver-a';
const logged = (times, down) => {
  const cluster = kubeletLogged('Started', { objects: pod(SERVER), down });
  return { ...cluster, files: { ...cluster.files, ...podLog(SERVER, 'kube-apiserver', EARLY, { times }) } };
};

export default [
  {
    name: "blames the API server's node",
    ...logged(20),
    findings: [{ subject: 'Node/worker-1', commands: [/^oc debug/, /^oc debug/] }],
  },
  { name: 'accepts a few', ...logged(3), status: 'passed' },
  { name: 'needs the logs', status: 'not_evaluated' },
  {
    name: 'gives SSH for a node that is down',
    ...logged(20, 30),
    findings: [
      { commands: ['ssh core@worker-1 sudo chronyc tracking', 'ssh core@worker-1 sudo systemctl restart chronyd'] },
    ],
  },
];
