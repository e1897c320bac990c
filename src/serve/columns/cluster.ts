import type { Json } from '../../model/result.js';
import { conditionOf, get, hasCondition, list, pairs, text, number } from '../fields.js';
import {
  AGE,
  ageOf,
  type Column,
  type ColumnsByKind,
  column,
  duration,
  each,
  flag,
  integer,
  NAME,
  NONE,
  wide,
} from './column.js';

function nodeStatus(node: Json): string {
  const readiness = conditionOf(node, 'Ready') ? (hasCondition(node, 'Ready') ? 'Ready' : 'NotReady') : 'Unknown';
  return get(node, 'spec.unschedulable') ? `${readiness},SchedulingDisabled` : readiness;
}

function roles(node: Json): string {
  const named = pairs(node, 'metadata.labels').map(([key, value]) =>
    key === 'kubernetes.io/role' ? (value as string) : /^node-role\.kubernetes\.io\/(.*)/.exec(key)?.[1],
  );
  return [...new Set(named.filter((role): role is string => Boolean(role)))].sort().join();
}

const address = (name: string, type: string): Column =>
  column(
    name,
    (node) =>
      text(
        list(node, 'status.addresses').find((one) => get(one, 'type') === type),
        'address',
      ),
    NONE,
  );

const firstSeen = (event: Json): string => text(event, 'firstTimestamp') || text(event, 'eventTime');

function eventSource(event: Json): string {
  const component = text(event, 'source.component') || text(event, 'reportingComponent');
  return [component, text(event, 'source.host') || text(event, 'reportingInstance')].filter(Boolean).join(', ');
}

function csrCondition(request: Json): string {
  const types = each(request, 'status.conditions', 'type');
  const decision = ['Denied', 'Approved'].find((type) => types.includes(type)) ?? 'Pending';
  return [decision, types.includes('Failed') && 'Failed', get(request, 'status.certificate') && 'Issued']
    .filter(Boolean)
    .join();
}

function availability(service: Json): string {
  const condition = conditionOf(service, 'Available');
  const [status, reason] = [text(condition, 'status') || 'Unknown', text(condition, 'reason')];
  return status !== 'True' && reason ? `${status} (${reason})` : status;
}

const subjects = (name: string, kind: string): Column =>
  column(name, (binding) =>
    list(binding, 'subjects')
      .filter((subject) => get(subject, 'kind') === kind)
      .map((subject) =>
        [kind === 'ServiceAccount' && text(subject, 'namespace'), text(subject, 'name')].filter(Boolean).join('/'),
      )
      .join(', '),
  );

const BINDING = [
  NAME,
  column('Role', (binding) => `${text(binding, 'roleRef.kind')}/${text(binding, 'roleRef.name')}`),
  AGE,
  ...wide(subjects('Users', 'User'), subjects('Groups', 'Group'), subjects('ServiceAccounts', 'ServiceAccount')),
];

const usage = (name: string, isLimit: boolean): Column =>
  column(name, (quota) => {
    const used = new Map(pairs(quota, 'status.used'));
    return pairs(quota, 'status.hard')
      .filter(([resource]) => resource.startsWith('limits.') === isLimit)
      .map(([resource, hard]) => `${resource}: ${(used.get(resource) ?? '0') as string}/${hard as string}`)
      .join(', ');
  });

const CREATED = [NAME, column('Created At', 'metadata.creationTimestamp')];
const WEBHOOKS = [NAME, integer('Webhooks', (object) => list(object, 'webhooks').length), AGE];

export const CLUSTER_COLUMNS: ColumnsByKind = {
  Node: [
    NAME,
    column('Status', nodeStatus),
    column('Roles', roles, NONE),
    AGE,
    column('Version', 'status.nodeInfo.kubeletVersion'),
    ...wide(
      address('Internal-IP', 'InternalIP'),
      address('External-IP', 'ExternalIP'),
      column('OS-Image', 'status.nodeInfo.osImage', '<unknown>'),
      column('Kernel-Version', 'status.nodeInfo.kernelVersion', '<unknown>'),
      column('Container-Runtime', 'status.nodeInfo.containerRuntimeVersion', '<unknown>'),
    ),
  ],
  Namespace: [NAME, column('Status', 'status.phase'), AGE],
  Event: [
    column('Last Seen', (event, now) =>
      ageOf(text(event, 'series.lastObservedTime') || text(event, 'lastTimestamp') || firstSeen(event), now),
    ),
    column('Type', 'type'),
    column('Reason', 'reason'),
    column('Object', (event) =>
      [text(event, 'involvedObject.kind').toLowerCase(), text(event, 'involvedObject.name')].filter(Boolean).join('/'),
    ),
    ...wide(column('Subobject', 'involvedObject.fieldPath'), column('Source', eventSource)),
    column('Message', (event) => text(event, 'message').trim()),
    ...wide(
      column('First Seen', (event, now) => ageOf(firstSeen(event), now)),
      integer('Count', (event) => number(event, 'series.count') || number(event, 'count') || 1),
      NAME,
    ),
  ],
  ConfigMap: [
    NAME,
    integer('Data', (object) => pairs(object, 'data').length + pairs(object, 'binaryData').length),
    AGE,
  ],
  Secret: [NAME, column('Type', 'type'), integer('Data', (object) => pairs(object, 'data').length), AGE],
  ServiceAccount: [NAME, integer('Secrets', (object) => list(object, 'secrets').length), AGE],
  ResourceQuota: [NAME, usage('Request', false), usage('Limit', true), AGE],
  LimitRange: CREATED,
  'CertificateSigningRequest.certificates.k8s.io': [
    NAME,
    AGE,
    column('SignerName', 'spec.signerName', NONE),
    column('Requestor', 'spec.username'),
    column(
      'RequestedDuration',
      (request) => text(request, 'spec.expirationSeconds') && duration(number(request, 'spec.expirationSeconds')),
      NONE,
    ),
    column('Condition', csrCondition),
  ],
  'APIService.apiregistration.k8s.io': [
    NAME,
    column('Service', (object) =>
      get(object, 'spec.service')
        ? `${text(object, 'spec.service.namespace')}/${text(object, 'spec.service.name')}`
        : 'Local',
    ),
    column('Available', availability),
    AGE,
  ],
  'Lease.coordination.k8s.io': [NAME, column('Holder', 'spec.holderIdentity'), AGE],
  'PriorityClass.scheduling.k8s.io': [
    NAME,
    integer('Value', 'value'),
    flag('Global-Default', 'globalDefault'),
    AGE,
    column('PreemptionPolicy', 'preemptionPolicy'),
  ],
  'CustomResourceDefinition.apiextensions.k8s.io': CREATED,
  'MutatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
  'ValidatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
  'ClusterRole.rbac.authorization.k8s.io': CREATED,
  'Role.rbac.authorization.k8s.io': CREATED,
  'ClusterRoleBinding.rbac.authorization.k8s.io': BINDING,
  'RoleBinding.rbac.authorization.k8s.io': BINDING,
};
