import type { Json } from '../../model/result.js';
import type { Row, Rows } from '../../model/rows.js';
import { isRecord, type JsonRecord, jsonText, listAt } from '../../common/json.js';
import { defaultValueRows } from './crd-defaults.js';
import { type Child, childrenOf, isCombinator, isPlain, isResourceField, keywordsOf } from './crd-keywords.js';

export type Root = [path: string, schema: Json | undefined];

/** A schema with its place in the tree. `crd_schema_nodes` explains the fields. */
interface Node extends Child {
  id: number;
  parent: Node | undefined;
  branchPath: string | undefined;
  metaOf: string | undefined;
  isInMap: boolean;
}

/** The rows of `crd_schema_nodes` and `crd_default_values`. Unless `keepsAll`, nodes that no check reads have none. */
export function schemaRows(roots: Root[], keepsAll: boolean): Rows {
  const nodes: Row[] = [];
  const defaults: Row[][] = [];
  let count = 0;

  const visit = (child: Child, parent: Node | undefined, keepsTree: boolean): void => {
    const node = placed(child, parent, count++);
    if (keepsTree || isReadFromAbove(node) || !isPlain(node.schema)) {
      nodes.push(rowOf(node));
      if ((node.schema.default ?? null) !== null) defaults.push(defaultRowsOf(node));
    }
    for (const inner of childrenOf(node.schema)) visit(inner, node, keepsTree);
  };

  for (const [step, schema] of roots) {
    if (!isRecord(schema)) continue;
    // The branches of a root may name any field, however deep.
    const hasBranches = childrenOf(schema).some(isCombinator);
    visit({ keyword: 'root', name: undefined, step, schema }, undefined, keepsAll || hasBranches);
  }
  return { crd_schema_nodes: nodes, crd_default_values: defaults.flat() };
}

function placed(child: Child, parent: Node | undefined, id: number): Node {
  const { keyword, name, step, schema } = child;
  const isInBranch = parent?.branchPath !== undefined || isCombinator(child);
  return {
    keyword,
    name,
    step,
    schema,
    id,
    parent,
    branchPath: isInBranch ? (parent?.branchPath ?? '') + step : undefined,
    metaOf: parent?.metaOf ?? (parent && isResourceField(name) ? resourceKindOf(parent) : undefined),
    isInMap: parent?.isInMap === true || keyword === 'additionalProperties',
  };
}

function resourceKindOf({ parent, schema }: Node): string | undefined {
  if (!parent) return 'root';
  return schema['x-kubernetes-embedded-resource'] === true ? 'embedded' : undefined;
}

/** Whether the node is judged for where it is, whatever it holds. */
function isReadFromAbove({ keyword, name, parent, branchPath, metaOf }: Node): boolean {
  if (!parent || branchPath !== undefined || metaOf !== undefined) return true;
  if (keyword === 'items') return (parent.schema['x-kubernetes-list-type'] ?? 'atomic') !== 'atomic';
  return parent.keyword === 'items' && listAt(parent.parent?.schema, 'x-kubernetes-list-map-keys').includes(name ?? '');
}

function pathOf(node: Node | undefined): string {
  return node ? pathOf(node.parent) + node.step : '';
}

function rowOf({ id, parent, step, keyword, name, branchPath, metaOf, isInMap, schema }: Node): Row {
  return {
    node_id: id,
    parent_id: parent?.id,
    path: pathOf(parent) + step,
    role: keyword,
    name,
    branch_path: branchPath,
    meta_of: metaOf,
    is_in_map: isInMap,
    keywords: jsonText(keywordsOf(schema)),
  };
}

function defaultRowsOf({ id, parent, schema, metaOf }: Node): Row[] {
  // A default of the root is a whole resource, just as that of an embedded one.
  const own: JsonRecord = parent ? schema : { ...schema, 'x-kubernetes-embedded-resource': true };
  return defaultValueRows(id, own, metaOf === undefined);
}
