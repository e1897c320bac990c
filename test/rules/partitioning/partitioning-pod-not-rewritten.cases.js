import { microshift, OPT_IN, partitioned, pinnedNode, podOf, REWRITTEN, templated, unpartitioned } from './builders.js';

const dns = templated('DaemonSet', 'openshift-dns/dns', OPT_IN);
const plain = templated('DaemonSet', 'openshift-dns/plain');

export default [
  {
    name: 'fires on the pods that have neither opt-in nor warning',
    objects: [partitioned, dns, podOf(dns, 'old'), podOf(dns, 'new', { annotations: REWRITTEN })],
    findings: [
      {
        subject: 'DaemonSet/openshift-dns/dns',
        severity: 'warning',
        related: ['Pod/openshift-dns/dns-old'],
        commands: ['oc rollout restart daemonset/dns -n openshift-dns'],
      },
    ],
  },
  {
    name: 'accepts pods that were skipped, have no CPU request, have finished or never opted in',
    objects: [
      partitioned,
      dns,
      podOf(dns, 'guaranteed', { annotations: { 'workload.openshift.io/warning': 'it has guaranteed QoS class' } }),
      podOf(dns, 'no-request', { annotations: OPT_IN }),
      podOf(dns, 'evicted', { status: { phase: 'Failed' } }),
      plain,
      podOf(plain, 'a'),
    ],
    status: 'passed',
  },
  {
    name: 'does not apply without partitioning',
    objects: [unpartitioned, dns, podOf(dns, 'a')],
    status: 'not_applicable',
  },
  {
    name: 'does not apply to MicroShift',
    version: null,
    objects: [microshift, pinnedNode('edge'), dns, podOf(dns, 'a')],
    status: 'not_applicable',
  },
  {
    name: 'needs to know whether partitioning is on',
    objects: [dns, podOf(dns, 'a')],
    status: 'not_evaluated',
    reason: /whether/,
  },
];
