import { podLog } from '../../support/logs.js';
import { worker } from '../../support/platform.js';
import { kubeletLogged } from '../../support/node-faults.js';

const NONE = 'http: TLS handshake error from 10.0.0.5:41234: no serving certificate available for the kubelet';
const SERVER = 'openshift-monitoring/metrics-server-a';
const UNSCRAPED = '"Failed to scrape node" err="remote error: tls: internal error" node="worker-2"';
const targets = { 'monitoring/prometheus/prometheus-k8s-0/active-targets.json': '{"data":{"activeTargets":[]}}' };
const logged = (options) => {
  const cluster = kubeletLogged(NONE, options);
  return { ...cluster, files: { ...cluster.files, ...targets, ...podLog(SERVER, 'metrics-server', 'Serving') } };
};

export default [
  {
    name: 'fires on handshakes that keep failing',
    ...logged({ times: 30 }),
    findings: [{ subject: 'Kubelet/worker-1' }],
  },
  {
    name: 'reads the node from the log of metrics-server',
    objects: [worker('worker-2')],
    files: podLog(SERVER, 'metrics-server', UNSCRAPED, { times: 30 }),
    findings: [{ subject: 'Kubelet/worker-2' }],
  },
  { name: 'accepts a short wait for approval', ...logged({ times: 5 }), status: 'passed' },
  { name: 'needs the journal', status: 'not_evaluated' },
  { name: 'needs nodes', ...logged({ times: 30 }), without: ['Node'], status: 'not_evaluated' },
];
