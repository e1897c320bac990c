/** What objects say of other objects. The survey holds a collector's word against it. */
import { knownKind, pluralOf } from '../../common/kinds.js';
import type { Json } from '../../model/result.js';
import { at, listAt, textAt, timeAt } from '../../common/json.js';
import type { KubeObject } from '../kube-object.js';

/** An object that existed when the object that refers to it was written. */
export interface Reference {
  /** `nodes.` or `machines.machine.openshift.io` */
  resource: string;
  name: string;
  /** When the referring object was created, in milliseconds. */
  since: number;
}

/** An entry of a ClusterOperator's `status.relatedObjects`, which `oc adm inspect` follows. It need not exist. */
export interface RelatedObject {
  resource: string;
  namespace: string | null;
  /** Without one, it stands for every object of the resource. */
  name: string | undefined;
}

export interface Mentions {
  /** By `idOf`, the objects that a reference can be to. */
  ids: string[];
  references: Reference[];
  related: RelatedObject[];
}

export const resourceOf = ({ kind, group }: { kind: string; group: string | null }): string =>
  `${pluralOf(kind)}.${group}`;

export const idOf = (resource: string, name: string): string => `${resource}/${name}`;

/** The garbage collector removes what these own, so an owner that is named exists. */
const OWNERS = new Set(['Node', 'ClusterServiceVersion', 'Subscription', 'CatalogSource', 'MachineSet']);

/** The name of a kind, and of an object of it if there is one. */
type Target = [kind: string, name: string | undefined];

/** `whole` gives the object with its `spec` and `status`, which costs a parse. */
type Finder = (object: KubeObject, whole: () => Json) => Target[];

const FINDERS: Record<string, Finder> = {
  'nodes.': ({ name, body }) => {
    const annotation = (key: string): string | undefined => textAt(body, 'metadata', 'annotations', key);
    const config = annotation('machineconfiguration.openshift.io/currentConfig') ?? '';
    return [
      // A kubelet sets this annotation, and registers a CSINode whether or not it has a driver.
      ['CSINode', annotation('volumes.kubernetes.io/controller-managed-attach-detach') && name],
      ['MachineConfigPool', /^rendered-(.+)-[\da-f]{32}$/.exec(config)?.[1]],
      ['Machine', annotation('machine.openshift.io/machine')?.split('/')[1]],
    ];
  },
  'persistentvolumeclaims.': (_, whole) => {
    const claim = whole();
    return textAt(claim, 'status', 'phase') === 'Bound'
      ? [['PersistentVolume', textAt(claim, 'spec', 'volumeName')]]
      : [];
  },
  // Every node has a DaemonSet's pod, so the other pods need no parse.
  'pods.': ({ body }, whole) =>
    listAt(body, 'metadata', 'ownerReferences').some((owner) => at(owner, 'kind') === 'DaemonSet')
      ? [['Node', textAt(whole(), 'spec', 'nodeName')]]
      : [],
  'clusterserviceversions.operators.coreos.com': ({ body }, whole) => {
    const group = textAt(body, 'metadata', 'annotations', 'olm.operatorGroup');
    const isCopy = textAt(body, 'metadata', 'labels', 'olm.copiedFrom');
    return group && !isCopy && textAt(whole(), 'status', 'phase') === 'Succeeded' ? [['OperatorGroup', group]] : [];
  },
};

const NAMED = new Set([...OWNERS, 'Machine', 'OperatorGroup', 'Namespace']);

export function addMentions({ ids, references, related }: Mentions, object: KubeObject, whole: () => Json): void {
  const { kind, namespace, name, body } = object;
  const resource = resourceOf(object);
  if (namespace === null || NAMED.has(kind)) ids.push(idOf(resource, name));
  if (resource === 'clusteroperators.config.openshift.io') {
    related.push(...listAt(whole(), 'status', 'relatedObjects').map(relatedObject));
  }
  if (at(body, 'metadata', 'deletionTimestamp')) return;
  for (const [targetKind, target] of [...ownersOf(object), ...(FINDERS[resource]?.(object, whole) ?? [])]) {
    const known = target && knownKind(targetKind);
    if (!known) continue;
    const since = timeAt(body, 'metadata', 'creationTimestamp')?.getTime() ?? 0;
    references.push({ resource: resourceOf(known), name: target, since });
  }
}

function ownersOf({ body }: KubeObject): Target[] {
  return listAt(body, 'metadata', 'ownerReferences').flatMap((owner): Target[] => {
    const kind = textAt(owner, 'kind') ?? '';
    if (!OWNERS.has(kind)) return [];
    const group = textAt(owner, 'apiVersion')?.split('/').at(-2) ?? '';
    return knownKind(kind, group) ? [[kind, textAt(owner, 'name')]] : [];
  });
}

function relatedObject(entry: Json): RelatedObject {
  const resource = textAt(entry, 'resource') ?? '';
  // Some operators give the kind in place of the resource, which the client accepts.
  const plural = /^[A-Z]/.test(resource) ? pluralOf(resource) : resource;
  return {
    resource: `${plural}.${textAt(entry, 'group') ?? ''}`,
    namespace: textAt(entry, 'namespace') ?? null,
    name: textAt(entry, 'name'),
  };
}
