import type { Json } from '../../model/result.js';
import type { Row } from '../../model/rows.js';
import { isRecord, type JsonRecord, jsonText } from '../../common/json.js';
import { childrenOf, isCombinator, isResourceField, keywordsOf } from './crd-keywords.js';

/** The columns of `crd_default_values` that say where a value is. */
interface Place {
  value_path: string;
  is_pruned: boolean;
  combinator?: string;
  combinator_path?: string;
  choice_id?: number;
  branch?: string;
}

/** Pairs a node's default, and each value inside it, with every schema that the value has to satisfy. */
export function defaultValueRows(nodeId: number, node: JsonRecord, isPruned: boolean): Row[] {
  const rows: Row[] = [];
  const visit = (value: Json, schema: JsonRecord, place: Place): void => {
    const { value_path, is_pruned } = place;
    const rowId = rows.length;
    rows.push({ node_id: nodeId, ...place, value: jsonText(value), keywords: jsonText(keywordsOf(schema)) });

    if (Array.isArray(value)) {
      const inner = { ...place, is_pruned: is_pruned && schema['x-kubernetes-preserve-unknown-fields'] !== true };
      for (const [index, item] of value.entries()) {
        visit(item, isRecord(schema.items) ? schema.items : {}, { ...inner, value_path: `${value_path}[${index}]` });
      }
    }
    for (const [name, field] of isRecord(value) ? Object.entries(value) : []) {
      const fieldSchema = schemaOfField(schema, name);
      if (!fieldSchema) continue;
      const isMeta = schema['x-kubernetes-embedded-resource'] === true && isResourceField(name);
      visit(field, fieldSchema, { ...place, value_path: `${value_path}.${name}`, is_pruned: is_pruned && !isMeta });
    }
    // The server checks a null against the type and the enum alone.
    if (value === null || place.combinator) return;
    for (const { keyword, step, schema: branch } of childrenOf(schema).filter(isCombinator)) {
      // Every branch of `allOf` must hold, just as the schema itself.
      const choice = { combinator: keyword, combinator_path: value_path, choice_id: rowId, branch: step };
      visit(value, branch, { value_path, is_pruned: false, ...(keyword !== 'allOf' && choice) });
    }
  };
  visit(node.default ?? null, node, { value_path: '', is_pruned: isPruned });
  return rows;
}

function schemaOfField({ properties, additionalProperties }: JsonRecord, name: string): JsonRecord | undefined {
  const found = isRecord(properties) && Object.hasOwn(properties, name) ? properties[name] : additionalProperties;
  if (found === true) return {};
  return isRecord(found) ? found : undefined;
}
