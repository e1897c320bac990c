/** The columns that a CRD declares. Their paths are in Kubernetes' own dialect of JSONPath. */
import { at } from '../../common/json.js';
import type { Json } from '../../model/result.js';
import { text, number } from '../fields.js';
import { AGE, ageOf, type Column, NAME } from './column.js';

export function customColumns(declared: Json[]): Column[] {
  const columns = declared.map((each): Column => {
    const [type, path] = [text(each, 'type'), text(each, 'jsonPath') || text(each, 'JSONPath')];
    const cell = (object: Json, now: number): Json => {
      const [value = null] = valuesAt(object, path);
      if (value === null) return null;
      if (type === 'date') return typeof value === 'string' ? ageOf(value, now) : null;
      if (type === 'string') return typeof value === 'string' ? value : JSON.stringify(value);
      return typeof value === (type === 'boolean' ? 'boolean' : 'number') ? value : null;
    };
    return { name: text(each, 'name'), type, priority: number(each, 'priority'), cell };
  });
  return [NAME, ...(columns.length > 0 ? columns : [AGE])];
}

/** `.key`, `['key']`, `[0]` or `[-1:]`, `[*]`, and `[?(@.key=="value")]`. A backslash keeps a dot inside a key. */
const STEP =
  /^(?:\.((?:\\.|[^.[\\])+)|\[['"]((?:\\.|[^'"\\])*)['"]\]|\[(-?\d+):?-?\d*\]|\[(\*)\]|\[\?\( *@([^=!) ]+) *(?:([=!])= *['"]?([^'")]*)['"]? *)?\)\])/;

/** None for a path that it cannot read. */
export function valuesAt(value: Json, path: string): Json[] {
  if (path === '') return [value];
  const [step, dotted, quoted, index, all, field, operator, wanted] = STEP.exec(path) ?? [];
  if (!step) return [];
  const items = Array.isArray(value) ? value : [];
  const passes = (item: Json): boolean =>
    valuesAt(item, field ?? '').some(
      (found) => !operator || (String(found as string) === wanted) === (operator === '='),
    );
  const key = (dotted ?? quoted)?.replace(/\\(.)/g, '$1');
  const next =
    key !== undefined ? [at(value, key)] : index ? [items.at(Number(index))] : all ? items : items.filter(passes);
  return next.flatMap((each) => (each === undefined ? [] : valuesAt(each, path.slice(step.length))));
}
