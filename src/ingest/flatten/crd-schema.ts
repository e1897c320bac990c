import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../../model/result.js';
import type { Rows } from '../../model/rows.js';
import { at, isRecord, type JsonRecord, jsonText, listAt, textAt } from '../../common/json.js';
import type { KubeObject } from '../kube-object.js';
import { celRuleRows } from './crd-cel.js';
import { type Root, schemaRows } from './crd-nodes.js';

/** Flattens a CustomResourceDefinition into the tables of src/db/sql/input/crd_documents.sql. */
export function crdSchemaRows({ version, name, body }: KubeObject): Rows {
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
  const isLive = Boolean(textAt(metadata, 'uid') ?? at(metadata, 'resourceVersion'));
  const document = {
    name,
    api_version: apiVersion,
    is_live: isLive,
    shares_schema: sharesSchema,
    outline: jsonText({ ...outlineOf(body), appliedBytes: isLive ? null : appliedBytes(body) }),
  };
  // Without pruning, even an atomic list or an empty default changes what the server demands.
  const keepsAll = apiVersion === 'v1beta1' || Boolean(at(spec, 'preserveUnknownFields'));
  // The server has compiled the CEL rules of a live CRD, and accepted their cost.
  return { crd_documents: [document], crd_cel_rules: isLive ? [] : celRuleRows(roots), ...schemaRows(roots, keepsAll) };
}

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** The size of a manifest's annotations once a client-side apply has copied the whole manifest into one. */
function appliedBytes(body: JsonRecord): number {
  const metadata = isRecord(body.metadata) ? body.metadata : {};
  const { [LAST_APPLIED]: _replaced, ...annotations } = isRecord(metadata.annotations) ? metadata.annotations : {};
  // Go writes each of these characters as six: `\u003c`.
  const copy = JSON.stringify({ ...body, metadata: { ...metadata, annotations } }).replace(/[<>&]/g, '______');
  const texts = Object.entries({ ...annotations, [LAST_APPLIED]: `${copy}\n` }).flat();
  return Buffer.byteLength(texts.filter((text) => typeof text === 'string').join(''));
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
