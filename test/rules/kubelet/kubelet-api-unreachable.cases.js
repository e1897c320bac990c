import { kubeletLogged } from '../../support/node-faults.js';

const failing = (error) =>
  String.raw`"Failed to update lease" err="Put \"https://api-int.example.com:6443/apis/leases/worker-1?timeout=10s\": ${error}"`;
const REFUSED = failing('dial tcp 10.0.0.2:6443: connect: connection refused');

export default [
  {
    name: 'names the address and the error',
    ...kubeletLogged(REFUSED, { down: 30 }),
    findings: [{ message: /api-int\.example\.com:6443: dial tcp .* refused/, remedy: /load balancer/ }],
  },
  {
    name: 'tells a failed lookup apart',
    ...kubeletLogged(failing('dial tcp: lookup api-int.example.com on 10.0.0.1:53: no such host'), { down: 30 }),
    findings: [{ remedy: /resolv\.conf/ }],
  },
  {
    name: 'ignores lines from before the node fell silent',
    ...kubeletLogged(REFUSED, { down: 10, minutes: 20 }),
    status: 'passed',
  },
  { name: 'accepts them from a ready node', ...kubeletLogged(REFUSED), status: 'passed' },
  { name: 'needs the journal', status: 'not_evaluated' },
  { name: 'needs nodes', ...kubeletLogged(REFUSED, { down: 30 }), without: ['Node'], status: 'not_evaluated' },
];
