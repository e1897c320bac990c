/** The sizes that the API server assumes when it estimates the cost of a CEL rule (k8s.io/apiserver/pkg/cel/common). */
import type { Json } from '../../model/result.js';
import { at, isRecord, type JsonRecord, listAt } from '../../common/json.js';

/** Without a bound in its schema, a value is taken to fill a whole request. */
export const REQUEST_BYTES = 3 * 1024 * 1024;

/** The largest value that a field or an expression can have. */
export interface Value {
  /** Its items, entries or bytes. */
  size: number;
  schema?: JsonRecord;
  /** As a custom resource has it, such as `spec.ports[]`. */
  field?: string;
  /** The keyword that would bound it, if its schema has none. */
  missingBound?: 'maxItems' | 'maxProperties' | 'maxLength';
  /** The items of a list that an expression makes. */
  item?: Value;
}

/** Also stands for a value of unknown size, so that an estimate errs low. */
export const SCALAR: Value = { size: 1 };

const FORMAT_BYTES = new Map<Json | undefined, { least: number; most: number }>([
  ['date', { least: 12, most: 12 }],
  ['date-time', { least: 21, most: 32 }],
  ['duration', { least: 3, most: 32 }],
]);

export function valueOf(schema: Json | undefined, field: string): Value {
  if (!isRecord(schema)) return SCALAR;
  const sized = (size: number): Value => ({ size, schema, field });
  const boundedBy = (keyword: NonNullable<Value['missingBound']>, leastBytesEach: number, factor = 1): Value => {
    const bound = schema[keyword];
    if (typeof bound === 'number') return sized(Math.max(0, bound) * factor);
    return { ...sized(Math.floor((REQUEST_BYTES - 2) / leastBytesEach)), missingBound: keyword };
  };
  if (schema.type === 'array') return boundedBy('maxItems', leastBytes(schema.items) + 1);
  if (isMap(schema)) return boundedBy('maxProperties', leastBytes(schema.additionalProperties) + 6);
  if (schema.type !== 'string' && schema['x-kubernetes-int-or-string'] !== true)
    return sized(schema.properties ? 0 : 1);

  const format = FORMAT_BYTES.get(schema.format);
  if (format) return sized(format.most);
  const choices = listAt(schema, 'enum').map((each) => (typeof each === 'string' ? each.length : 0));
  if (choices.length > 0 && schema.maxLength === undefined) return sized(choices.reduce((a, b) => Math.max(a, b)));
  // A character takes up to four bytes.
  return boundedBy('maxLength', 1, schema.format === 'byte' ? 1 : 4);
}

export const isMap = (schema: JsonRecord | undefined): boolean => isRecord(schema?.additionalProperties);

/** An item of a list, or a value of a map. */
export function itemOf({ item, schema, field }: Value): Value {
  if (item) return item;
  return isMap(schema) ? valueOf(schema?.additionalProperties, `${field}.*`) : valueOf(schema?.items, `${field}[]`);
}

export function propertyOf(parent: Value, name: string): Value {
  if (isMap(parent.schema)) return itemOf(parent);
  return valueOf(at(parent.schema, 'properties', name), parent.field ? `${parent.field}.${name}` : name);
}

/** The length of the shortest JSON that fits a schema. */
export function leastBytes(schema: Json | undefined): number {
  const type = at(schema, 'type');
  if (type === 'boolean') return 4;
  if (type === 'string') return FORMAT_BYTES.get(at(schema, 'format'))?.least ?? 2;
  if (type !== 'object' && type !== 'array') return 1;
  return [...new Set(listAt(schema, 'required'))].reduce<number>((bytes, name) => {
    const property = typeof name === 'string' && at(schema, 'properties', name);
    return isRecord(property) && property.default === undefined
      ? bytes + JSON.stringify(name).length + leastBytes(property) + 2
      : bytes;
  }, 2);
}
