/** Reads the fields of an object, none of which can be trusted to have the right type. */
import { isRecord } from '../common/json.js';
import type { Json } from '../model/result.js';

export type Value = Json | undefined;

/** The same few paths are read of every row. */
const KEYS = new Map<string, string[]>();

/** `path` is dotted, as in `status.phase`. */
export function get(value: Value, path: string): Value {
  let keys = KEYS.get(path);
  if (!keys) KEYS.set(path, (keys = path.split('.')));
  let found = value;
  for (const key of keys) found = isRecord(found) ? found[key] : undefined;
  return found;
}

export function list(value: Value, path: string): Json[] {
  const found = get(value, path);
  return Array.isArray(found) ? found : [];
}

/** Empty if it is absent. */
export function text(value: Value, path: string): string {
  const found = get(value, path) ?? '';
  return typeof found === 'object' ? '' : String(found);
}

/** 0 if it is absent. */
export const number = (value: Value, path: string): number => Number(text(value, path)) || 0;

export const texts = (value: Value, path: string): string[] =>
  list(value, path).filter((each) => typeof each === 'string');

/** The entries of a mapping, by key. */
export function pairs(value: Value, path: string): [string, Json][] {
  const found = get(value, path);
  return typeof found === 'object' && found ? Object.entries(found).sort(([a], [b]) => (a < b ? -1 : 1)) : [];
}

export const conditionOf = (object: Value, type: string): Value =>
  list(object, 'status.conditions').find((each) => get(each, 'type') === type);

export const hasCondition = (object: Value, type: string): boolean =>
  get(conditionOf(object, type), 'status') === 'True';

export const isDeleted = (object: Value): boolean => text(object, 'metadata.deletionTimestamp') !== '';
