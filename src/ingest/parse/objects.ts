import type { Kind } from '../../model/coverage.js';
import { knownKind, misspeltKind } from '../../common/kinds.js';
import type { Json } from '../../model/result.js';
import { at, isRecord, type JsonRecord, textAt } from '../../common/json.js';
import type { KubeObject } from '../kube-object.js';
import type { Expectation } from '../layouts/layout.js';

/** One list in a file, or one piece of a long list. */
export interface List {
  /** What it says that it lists. A plain `List` does not say. */
  kind: Kind | undefined;
  /** Those of its objects. */
  namespaces: string[];
}

export interface Contents {
  objects: KubeObject[];
  /** The kinds that the documents say they list, even if they list none. */
  listed: Kind[];
  lists: List[];
  /** For each object that is in no list or array, whether it was exported from a cluster or is a manifest. */
  unlisted: ('exported' | 'manifest')[];
  /** Why something that should be an object is not among them. */
  fault?: string;
}

/** Finds the objects in parsed documents. Their own content names them; their list, and then their path, fill gaps. */
export function objectsIn(documents: Json[], expected: Expectation): Contents {
  const contents: Contents = { objects: [], listed: [], lists: [], unlisted: [] };
  const visitList = (list: JsonRecord, inherited: Type): void => {
    const stated = textAt(list, 'kind');
    const name = stated?.replace(/List$/, '');
    const fault = listFault(list, stated);
    contents.fault ??= fault;
    const own = name && name !== stated ? typeOf(name, textAt(list, 'apiVersion'), inherited) : undefined;
    const kind = own && name && !fault ? { group: own.group ?? '', kind: name } : undefined;
    const listed = kind ?? (expected.isWhole ? expected.kind : undefined);
    if (listed) contents.listed.push(listed);
    const first = contents.objects.length;
    visit(list.items ?? [], own ?? inherited, true);
    const namespaces = new Set(contents.objects.slice(first).flatMap(({ namespace }) => namespace ?? []));
    contents.lists.push({ kind, namespaces: [...namespaces] });
  };
  const visit = (value: Json, inherited: Type, isListed: boolean): void => {
    if (Array.isArray(value)) {
      for (const item of value) visit(item, inherited, true);
    } else if (isList(value)) {
      visitList(value, inherited);
    } else {
      const found = isRecord(value)
        ? identify(expected.reshape?.(value, contents.objects.length) ?? value, inherited, expected)
        : NO_OBJECT;
      if (typeof found === 'string') contents.fault ??= found;
      else contents.objects.push(found);
      if (typeof found === 'string' || isListed) return;
      const isExported = ['uid', 'resourceVersion'].some((key) => at(value, 'metadata', key));
      contents.unlisted.push(isExported ? 'exported' : 'manifest');
    }
  };
  for (const document of documents) visit(document ?? [], { ...expected.kind }, false);
  return contents;
}

function listFault(list: JsonRecord, kind: string | undefined): string | undefined {
  if (kind && !kind.endsWith('List')) return `it has items, but its kind, ${kind.slice(0, 60)}, does not end in List`;
  // Rancher's bundles have "null" for an empty string.
  const isPage = (textAt(list, 'metadata', 'continue') ?? 'null') !== 'null';
  if (isPage) return 'it holds only one page of a longer list';
  return kind ? spellingFault(typeOf(kind.replace(/List$/, ''), textAt(list, 'apiVersion'), {})) : undefined;
}

function spellingFault({ group, kind, version }: Type): string | undefined {
  if (kind && !/^[a-z][\w-]*$/i.test(kind)) return `"${kind.slice(0, 60)}" cannot be the name of a kind`;
  const meant = kind && version && misspeltKind({ group: group ?? '', kind });
  return meant ? `Kubernetes has no kind ${kind}; it may be a misspelling of ${meant}` : undefined;
}

const NO_OBJECT = 'it holds text that is no Kubernetes object';

interface Type {
  group?: string | null;
  version?: string;
  kind?: string;
}

function isList(value: Json): value is JsonRecord {
  if (!isRecord(value) || !(value.items === null || Array.isArray(value.items))) return false;
  // A custom resource can have a field called items, but the core group has none of those.
  return !textAt(value, 'metadata', 'name') || (value.apiVersion === 'v1' && value.items !== null);
}

function typeOf(kind: string | undefined, apiVersion: string | undefined, inherited: Type): Type {
  const fallback = kind === undefined || kind === inherited.kind ? inherited : { kind, group: knownKind(kind)?.group };
  if (!apiVersion) return fallback;
  const [version, group = ''] = apiVersion.split('/').reverse();
  return { kind: fallback.kind, group, version };
}

/** The object, or what is wrong with it. */
function identify(body: JsonRecord, inherited: Type, expected: Expectation): KubeObject | string {
  if ('Items' in body)
    return 'it has the capitalised keys of a dump from Kubernetes 1.13 or earlier, which is not supported';
  const { group, version, kind } = typeOf(textAt(body, 'kind'), textAt(body, 'apiVersion'), inherited);
  const name = textAt(body, 'metadata', 'name') ?? textAt(body, 'metadata', 'generateName');
  if (!name) return isRecord(body.metadata) ? 'it holds an object with no name' : NO_OBJECT;
  if (!kind) return 'it holds an object with no kind';
  const misspelt = spellingFault({ group, version, kind });
  if (misspelt) return misspelt;
  const misshapen = ['spec', 'status'].find((key) => body[key] && !isRecord(body[key]) && knownKind(kind, group));
  if (misshapen) return `the ${misshapen} of ${kind} ${name} is not a mapping`;
  const scope = kind === 'Namespace' ? 'cluster' : knownKind(kind, group ?? '')?.scope;
  const namespace = textAt(body, 'metadata', 'namespace') ?? (scope ? (expected.namespace ?? 'default') : null);
  return { group: group ?? '', version, kind, namespace: scope === 'cluster' ? null : namespace, name, body };
}
