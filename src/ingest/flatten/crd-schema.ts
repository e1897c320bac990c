import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../../model/result.js';
import type { Row, Rows } from '../../model/rows.js';
import { at, isRecord, type JsonRecord, jsonText, type KubeObject, listAt, textAt } from '../kube-object.js';
import { defaultValueRows } from './crd-defaults.js';
import { branchesOf, isResourceField, keywordsOf, partsOf } from './crd-keywords.js';

/** Flattens a CustomResourceDefinition into the tables of src/db/sql/input/crd_documents.sql. */
export function crdSchemaRows({ group, version, kind, name, body }: KubeObject): Rows | undefined {
  if (kind !== 'CustomResourceDefinition' || group !== 'apiextensions.k8s.io') return undefined;
  const { metadata, spec } = body;
  const topLevel = at(spec, 'validation', 'openAPIV3Schema');
  const perVersion = listAt(spec, 'versions').map((each) => at(each, 'schema', 'openAPIV3Schema'));
  // Collectors that leave out `apiVersion` still show which of the two forms they read.
  const apiVersion = version ?? (at(spec, 'version') === undefined ? 'v1' : 'v1beta1');
  const sharesSchema = isRecord(perVersion[0]) && perVersion.slice(1).every((s) => isDeepStrictEqual(s, perVersion[0]));

  const roots = (sharesSchema ? perVersion.slice(0, 1) : perVersion).map(
    (schema, index): Root => [`spec.versions[${index}].schema.openAPIV3Schema`, schema],
  );
  if (apiVersion === 'v1beta1') roots.push(['spec.validation.openAPIV3Schema', topLevel]);
  const document = {
    name,
    api_version: apiVersion,
    is_live: Boolean(textAt(metadata, 'uid') ?? at(metadata, 'resourceVersion')),
    shares_schema: sharesSchema,
    outline: jsonText(outlineOf(body)),
  };
  return { crd_documents: [document], ...schemaRows(roots) };
}

function outlineOf({ metadata, spec, status }: JsonRecord): JsonRecord {
  const keywordCount = (schema: Json | undefined): Json => (isRecord(schema) ? Object.keys(schema).length : null);
  return {
    approval: at(metadata, 'annotations', 'api-approved.kubernetes.io') ?? null,
    group: at(spec, 'group') ?? null,
    plural: at(spec, 'names', 'plural') ?? null,
    kind: at(spec, 'names', 'kind') ?? null,
    scope: at(spec, 'scope') ?? null,
    preserveUnknownFields: at(spec, 'preserveUnknownFields') ?? null,
    conversion: at(spec, 'conversion', 'strategy') ?? null,
    version: at(spec, 'version') ?? null,
    schemaSize: keywordCount(at(spec, 'validation', 'openAPIV3Schema')),
    versions: listAt(spec, 'versions').map((each) => ({
      name: at(each, 'name') ?? null,
      served: at(each, 'served') === true,
      storage: at(each, 'storage') === true,
      schemaSize: keywordCount(at(each, 'schema', 'openAPIV3Schema')),
    })),
    storedVersions: at(status, 'storedVersions') ?? null,
  };
}

type Root = [path: string, schema: Json | undefined];

/** The columns of `crd_schema_nodes` that say where a node is. */
interface Place {
  path: string;
  role: string;
  parent_id: number | undefined;
  name: string | undefined;
  branch_path: string | undefined;
  meta_of: string | undefined;
  is_in_map: boolean;
}

const NOWHERE = { parent_id: undefined, name: undefined, branch_path: undefined, meta_of: undefined, is_in_map: false };

function schemaRows(roots: Root[]): Rows {
  const nodes: Row[] = [];
  const defaults: Row[] = [];
  let count = 0;

  /** `wanted` is how many levels, from this one down, the checks of a node above look at. */
  const visit = (schema: JsonRecord, place: Place, wanted: number): void => {
    const id = count++;
    const keywords = keywordsOf(schema);
    if (wanted > 0 || !isPlain(keywords)) nodes.push({ node_id: id, ...place, keywords: jsonText(keywords) });
    const isRoot = place.role === 'root';
    if (keywords.default) {
      // A default of the root is a whole resource, just as that of an embedded one.
      const own = isRoot ? { ...schema, 'x-kubernetes-embedded-resource': true } : schema;
      for (const row of defaultValueRows(id, own, place.meta_of === undefined)) defaults.push(row);
    }

    const resource = isRoot ? 'root' : keywords['x-kubernetes-embedded-resource'] && 'embedded';
    const branches = branchesOf(schema);
    // The branches of a root may name any field, however deep.
    const below = isRoot && branches.length > 0 ? Infinity : Math.max(wanted - 1, resource ? 1 : listDepth(keywords));
    for (const child of [...partsOf(schema), ...branches]) {
      const isInBranch = place.branch_path !== undefined || branches.includes(child);
      const inner = {
        path: place.path + child.step,
        role: child.keyword,
        parent_id: id,
        name: child.name,
        branch_path: isInBranch ? (place.branch_path ?? '') + child.step : undefined,
        meta_of: place.meta_of ?? (resource && isResourceField(child.name) ? resource : undefined),
        is_in_map: place.is_in_map || child.keyword === 'additionalProperties',
      };
      visit(child.schema, inner, isInBranch ? Infinity : below);
    }
  };

  for (const [path, schema] of roots) if (isRecord(schema)) visit(schema, { path, role: 'root', ...NOWHERE }, 1);
  return { crd_schema_nodes: nodes, crd_default_values: defaults };
}

/** A keyed list is judged by its items and their properties, and a set by its items. */
function listDepth(keywords: JsonRecord): number {
  return ['set', 'map'].indexOf(textAt(keywords, 'x-kubernetes-list-type') ?? '') + 1;
}

const PLAIN_TYPES = new Set<Json | undefined>(['string', 'integer', 'number', 'boolean', 'object']);
const PLAIN_KEYWORDS = new Set(
  'type description format properties required nullable enum minimum maximum minLength maxLength'.split(' '),
);

/** Most nodes are a type and a description. No check concerns those by themselves, so they need no row. */
function isPlain(keywords: JsonRecord): boolean {
  return PLAIN_TYPES.has(keywords.type) && Object.keys(keywords).every((keyword) => PLAIN_KEYWORDS.has(keyword));
}
