/** Builders for the objects of a test cluster. Each takes the fields that matter to the test, and fills in the rest. */

export const CAPTURED_AT = '2026-03-02T12:00:00Z';

/** The time that many minutes before the capture. */
export function minutesAgo(minutes) {
  return new Date(Date.parse(CAPTURED_AT) - minutes * 60_000).toISOString().replace('.000', '');
}

export const uidOf = (kind, id) => `${kind}-${id}`.toLowerCase().replace('/', '-');

/** `id` is `namespace/name`, or a bare name for a cluster-scoped object. It is a day old unless `metadata` says otherwise. */
export function object(apiVersion, kind, id, { labels, annotations, metadata, ...fields } = {}) {
  const [name, namespace] = id.split('/').reverse();
  const identity = { name, namespace, uid: uidOf(kind, id), creationTimestamp: minutesAgo(24 * 60) };
  return { apiVersion, kind, metadata: { ...identity, labels, annotations, ...metadata }, ...fields };
}

/** A copy of `child` that `owner` controls. */
export function ownedBy({ apiVersion, kind, metadata: { name, uid } }, child) {
  const ownerReferences = [{ apiVersion, kind, name, uid, controller: true }];
  return { ...child, metadata: { ...child.metadata, ownerReferences } };
}

export function condition(type, status, { minutes = 120, ...fields } = {}) {
  return { type, status, lastTransitionTime: minutesAgo(minutes), ...fields };
}

export const namespace = (name, fields) => object('v1', 'Namespace', name, { status: { phase: 'Active' }, ...fields });

export function node(name, { labels, status, ...fields } = {}) {
  const room = { cpu: '4', memory: '16Gi', pods: '110' };
  return object('v1', 'Node', name, {
    labels: { 'kubernetes.io/hostname': name, ...labels },
    status: { capacity: room, allocatable: room, conditions: [condition('Ready', 'True')], ...status },
    ...fields,
  });
}

const podSpec = (spec) => ({ containers: [{ name: 'app', image: 'registry.example.com/app:1' }], ...spec });

/** Running and ready on `worker-1`, unless `spec` and `status` say otherwise. */
export function pod(id, { spec, status, ...fields } = {}) {
  return object('v1', 'Pod', id, {
    spec: podSpec({ nodeName: 'worker-1', ...spec }),
    status: { phase: 'Running', conditions: [condition('Ready', 'True')], ...status },
    ...fields,
  });
}

/** A Deployment, DaemonSet, StatefulSet or ReplicaSet. `template` holds the pods' `metadata` and `spec`. */
export function workload(kind, id, { template, spec, ...fields } = {}) {
  return object('apps/v1', kind, id, {
    spec: { template: { ...template, spec: podSpec(template?.spec) }, ...spec },
    ...fields,
  });
}

/** An event about an object. */
export function event({ kind, metadata: { namespace, name, uid } }, reason, message, { minutes = 1, ...fields } = {}) {
  return object('v1', 'Event', `${namespace ?? 'default'}/${name}.${reason.toLowerCase()}-${minutes}`, {
    involvedObject: { kind, namespace, name, uid },
    type: 'Warning',
    reason,
    message,
    lastTimestamp: minutesAgo(minutes),
    ...fields,
  });
}

export function clusterVersion(version, { spec, status } = {}) {
  const history = [{ version, state: 'Completed', startedTime: minutesAgo(1500), completionTime: minutesAgo(1440) }];
  return object('config.openshift.io/v1', 'ClusterVersion', 'version', {
    spec: { clusterID: '00000000-0000-4000-8000-000000000001', ...spec },
    status: { desired: { version }, history, ...status },
  });
}
