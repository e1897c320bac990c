import type { Row } from '../../model/rows.js';
import { jsonText, listAt, textAt } from '../../common/json.js';
import { estimateCost } from './cel-cost.js';
import { isMap, itemOf, leastBytes, propertyOf, REQUEST_BYTES, type Value, valueOf } from './cel-values.js';
import { childrenOf, isCombinator } from './crd-keywords.js';
import type { Root } from './crd-nodes.js';

/** The rows of `crd_cel_rules`. `containers` are the lists and maps above a field. */
export function celRuleRows(roots: Root[]): Row[] {
  const visit = (self: Value, path: string, containers: Value[]): Row[] => {
    const { schema = {} } = self;
    const own = listAt(schema, 'x-kubernetes-validations').map((entry, index) => ({
      path: `${path}.x-kubernetes-validations[${index}].rule`,
      ...ruleRow(textAt(entry, 'rule') ?? '', self, containers),
    }));
    const inside = schema.type === 'array' || isMap(schema) ? [...containers, self] : containers;
    const below = childrenOf(schema)
      .filter((child) => !isCombinator(child))
      .flatMap(({ name, step, schema: inner }) => {
        const { field = '' } = name === undefined ? itemOf(self) : propertyOf(self, name);
        return visit(valueOf(inner, field), path + step, inside);
      });
    return [...own, ...below];
  };
  return roots.flatMap(([path, schema]) => visit(valueOf(schema, ''), path, []));
}

function ruleRow(rule: string, self: Value, containers: Value[]): Row {
  const estimate = estimateCost(rule, self);
  // How often one resource can hold the field, and so how often the rule may run.
  const runs = containers.some(({ missingBound }) => missingBound)
    ? Math.floor(REQUEST_BYTES / (leastBytes(self.schema) + 1))
    : containers.reduce((product, { size }) => product * size, 1);
  return {
    field: self.field,
    rule,
    cost: estimate && Math.min(estimate.cost * runs || 0, Number.MAX_SAFE_INTEGER),
    unbounded_scans: unbounded(estimate?.scanned ?? []),
    unbounded_containers: unbounded(containers),
  };
}

function unbounded(values: Value[]): string {
  const bounds = new Map(
    values.flatMap(({ field = '', missingBound }) => (missingBound ? [[field, missingBound] as const] : [])),
  );
  return jsonText([...bounds].map(([field, keyword]) => ({ field, keyword })));
}
