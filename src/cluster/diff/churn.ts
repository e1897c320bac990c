/** What changes in any running cluster, and so tells nothing. */
import { at, isRecord, type JsonRecord, listAt, textAt } from '../../common/json.js';
import type { Json } from '../../model/result.js';
import type { Entry } from './capture.js';
import type { Difference } from './fields.js';

const EPHEMERAL_KINDS = new Set(
  `APIRequestCount ControllerRevision EndpointSlice Endpoints Event Lease NodeMetrics OAuthAccessToken
  OAuthAuthorizeToken PackageManifest PodMetrics PodNetworkConnectivityCheck`.split(/\s+/),
);

/** Each follows from its owner, whose change is shown. A static pod's revision is a ConfigMap that owns its copies. */
const DERIVED_FROM_OWNER = new Set([
  'ReplicaSet of Deployment',
  'ReplicationController of DeploymentConfig',
  'ConfigMap of ConfigMap',
  'Secret of ConfigMap',
]);

const IN_METADATA = new Set([
  'creationTimestamp',
  'generateName',
  'generation',
  'managedFields',
  'resourceVersion',
  'selfLink',
  'uid',
]);

const ANNOTATION =
  /last-applied-configuration$|\/leader$|\/revision$|\/spec-hash$|\.generation$|\/config\.(seen|hash|mirror)$|networks?-status$|\/pod-networks$|(last-?(sync|update|seen|change|observed)|heartbeat)/i;

const IN_STATUS =
  /Time(stamp)?$|At$|[gG]enerations?$|^(last(Updated?|State)|relatedObjects|images|volumes(InUse|Attached|Mounts)|containerID|(pod|host)IPs?|running|started|bootID|collisionCount|gatherStatus)$/;

const TIME = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)$/;

export function isEphemeral({ kind, ownerKind, name }: Entry): boolean {
  const isRevision = kind === 'ConfigMap' && /^revision-status-\d+$/.test(name);
  return EPHEMERAL_KINDS.has(kind) || DERIVED_FROM_OWNER.has(`${kind} of ${ownerKind}`) || isRevision;
}

/** An object whose coming and going is routine: what ran to its end, an issued certificate, a lock, or OLM's copy. */
export function isRoutine({ kind, ownerKind }: Entry, body: JsonRecord): boolean {
  const hasFailed = listAt(body, 'status', 'conditions').some(
    (condition) => at(condition, 'type') === 'Failed' && at(condition, 'status') === 'True',
  );
  if (kind === 'Pod') return textAt(body, 'status', 'phase') === 'Succeeded';
  if (kind === 'Job') return ownerKind === 'CronJob' && !hasFailed;
  if (kind === 'CertificateSigningRequest') return textAt(body, 'status', 'certificate') !== undefined;
  return (
    isOlmCopy(body) || at(body, 'metadata', 'annotations', 'control-plane.alpha.kubernetes.io/leader') !== undefined
  );
}

export function isOlmCopy(body: JsonRecord): boolean {
  return at(body, 'metadata', 'labels', 'olm.copiedFrom') !== undefined || at(body, 'status', 'reason') === 'Copied';
}

export function withoutChurn({ kind, ownerKind }: Entry, body: JsonRecord): JsonRecord {
  const metadata = pick(body.metadata, (key) => !IN_METADATA.has(key));
  metadata.labels ??= {};
  metadata.annotations = pick(metadata.annotations, (key) => !ANNOTATION.test(key));
  metadata.ownerReferences = listAt(metadata, 'ownerReferences').map((owner) => pick(owner, (key) => key !== 'uid'));
  const status = statusWithoutChurn(body.status ?? {});
  // A controller makes such a pod from its template. When it makes it again, the node and the token's volume differ.
  if (kind === 'Pod' && ownerKind !== null && ownerKind !== 'Node') {
    return { metadata: pick(metadata, (key) => key === 'deletionTimestamp'), status };
  }
  return { ...body, metadata, status };
}

function pick(record: Json | undefined, keeps: (key: string) => boolean): JsonRecord {
  return isRecord(record) ? Object.fromEntries(Object.entries(record).filter(([key]) => keeps(key))) : {};
}

function statusWithoutChurn(value: Json): Json {
  if (Array.isArray(value)) return value.map(statusWithoutChurn);
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).filter(
    ([key, item]) => !IN_STATUS.test(key) && !(typeof item === 'string' && TIME.test(item)),
  );
  return Object.fromEntries(kept.map(([key, item]) => [key, statusWithoutChurn(item)]));
}

/** Without the messages that changed while their condition or state kept its status and reason. */
export function withoutRewordings(found: Difference[]): Difference[] {
  const parentOf = ({ steps }: Difference): string => JSON.stringify(steps.slice(0, -1));
  const isMessage = ({ steps }: Difference): boolean => steps[0] === 'status' && steps.at(-1) === 'message';
  const changed = new Set(found.filter((each) => !isMessage(each)).map(parentOf));
  return found.filter((each) => !isMessage(each) || changed.has(parentOf(each)));
}

/** What says whether an object that came or went is well. Pods alike in this and in their workload replace each other. */
export function healthOf({ kind }: Entry, body: JsonRecord): JsonRecord {
  if (kind !== 'Pod') return {};
  const containers = ['initContainerStatuses', 'containerStatuses'].flatMap((list) => listAt(body, 'status', list));
  const waiting = containers.flatMap((each) => textAt(each, 'state', 'waiting', 'reason') ?? []);
  const ready = listAt(body, 'status', 'conditions').find((condition) => at(condition, 'type') === 'Ready');
  return {
    'status.phase': textAt(body, 'status', 'phase') ?? null,
    'status.conditions[type=Ready].status': textAt(ready, 'status') ?? null,
    'status.containerStatuses.state.waiting.reason': waiting.length > 0 ? [...new Set(waiting)].join() : null,
  };
}
