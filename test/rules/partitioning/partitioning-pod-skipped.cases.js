import { OPT_IN, partitioned, podOf, templated, unpartitioned } from './builders.js';

const dns = templated('Deployment', 'openshift-dns/dns', OPT_IN);
const warned = (warning, suffix = 'a', fields = {}, owner = dns) =>
  podOf(owner, suffix, { annotations: { 'workload.openshift.io/warning': warning }, ...fields });
const UNANNOTATED = 'skipping pod CPUs requests modifications because the namespace is not annotated with it';

export default [
  ...[
    [UNANNOTATED, /Annotate the namespace/],
    ['skip pod CPUs requests modifications because pod container has both CPU limit and request', /Drop the CPU limit/],
    ['skip pod CPUs requests modifications because it will change the pod QoS class', /memory request/],
  ].map(([warning, remedy]) => ({
    name: `fires once a workload on "${warning.slice(-30)}"`,
    objects: [partitioned, dns, warned(warning), warned(warning, 'b')],
    findings: [
      { subject: 'Deployment/openshift-dns/dns', severity: 'warning', message: /runs 2 pods outside/, remedy },
    ],
  })),
  {
    name: 'needs nothing but the pod',
    objects: [warned(UNANNOTATED)],
    findings: [{ subject: 'Deployment/openshift-dns/dns' }],
  },
  {
    name: 'accepts Guaranteed pods, and pods that were partitioned all the same',
    objects: [
      partitioned,
      warned('skip because it has guaranteed QoS class'),
      warned('failed to marshal cpu resources', 'b'),
    ],
    status: 'passed',
  },
  {
    name: 'leaves out finished pods and namespaces that need no annotation',
    objects: [
      partitioned,
      warned(UNANNOTATED, 'a', { status: { phase: 'Failed' } }),
      warned(UNANNOTATED, 'a', {}, templated('DaemonSet', 'openshift-node/agent', OPT_IN)),
    ],
    status: 'passed',
  },
  {
    name: 'does not apply without partitioning',
    objects: [unpartitioned, warned(UNANNOTATED)],
    status: 'not_applicable',
  },
  { name: 'needs pods', without: ['Pod'], objects: [partitioned], status: 'not_evaluated' },
];
