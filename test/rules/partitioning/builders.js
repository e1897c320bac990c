import { namespace, node, object, ownedBy, pod, workload } from '../../support/objects.js';

export const MANAGEMENT = 'target.workload.openshift.io/management';
export const OPT_IN = { [MANAGEMENT]: '{"effect": "PreferredDuringScheduling"}' };
export const REWRITTEN = { ...OPT_IN, 'resources.workload.openshift.io/app': '{"cpushares": 10}' };
export const CORES = { 'management.workload.openshift.io/cores': '16k' };

export const infrastructure = (status) => object('config.openshift.io/v1', 'Infrastructure', 'cluster', { status });
export const partitioned = infrastructure({ cpuPartitioning: 'AllNodes' });
export const unpartitioned = infrastructure({ cpuPartitioning: 'None' });
export const pinnedNode = (name) => node(name, { status: { capacity: CORES, allocatable: CORES } });

export const microshift = object('v1', 'ConfigMap', 'kube-public/microshift-version', { data: { version: '4.16.3' } });

export const allowing = (name, types = 'management') =>
  namespace(name, { annotations: { 'workload.openshift.io/allowed': types } });

/** A workload whose pod template has these annotations. */
export const templated = (kind, id, annotations, fields) =>
  workload(kind, id, { template: { metadata: { annotations } }, ...fields });

/** A pod of a workload. A Deployment's comes without its ReplicaSet. */
export function podOf(owner, suffix, fields) {
  const { namespace, name } = owner.metadata;
  const parent = owner.kind === 'Deployment' ? workload('ReplicaSet', `${namespace}/${name}-5d8f`) : owner;
  return ownedBy(parent, pod(`${namespace}/${name}-${suffix}`, { labels: { 'pod-template-hash': '5d8f' }, ...fields }));
}

export const requesting = (resources) => ({ containers: [{ name: 'app', resources }] });

export function mirrorPod(id, nodeName, annotations, resources) {
  return pod(`${id}-${nodeName}`, {
    annotations: { 'kubernetes.io/config.source': 'file', ...annotations },
    spec: { nodeName, ...requesting(resources) },
  });
}
