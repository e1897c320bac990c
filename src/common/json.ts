/** Reads parsed JSON in which nothing can be trusted to have the right type, and writes it for DuckDB. */
import type { Json } from '../model/result.js';

export type JsonRecord = Record<string, Json>;

export function isRecord(value: Json | undefined): value is JsonRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at a path of keys, if every step on the way is a mapping. */
export function at(value: Json | undefined, ...keys: string[]): Json | undefined {
  return keys.reduce((found, key) => (isRecord(found) ? found[key] : undefined), value);
}

/** The text at a path of keys, if it is text and not empty. */
export function textAt(value: Json | undefined, ...keys: string[]): string | undefined {
  const found = at(value, ...keys);
  return typeof found === 'string' && found !== '' ? found : undefined;
}

export function listAt(value: Json | undefined, ...keys: string[]): Json[] {
  const found = at(value, ...keys);
  return Array.isArray(found) ? found : [];
}

/** An RFC 3339 time, or one as other YAML tools write it back. Go's zero time, in the year 1, means none. */
export function timeAt(value: Json | undefined, ...keys: string[]): Date | undefined {
  const text = textAt(value, ...keys) ?? '';
  const time = new Date(/^\d{4}-\d\d-\d\d[T ].*(Z|[+-]\d\d:?\d\d)$/.test(text) ? text : Number.NaN);
  return time.getTime() >= 0 ? time : undefined;
}

/** JSON text that DuckDB accepts: it refuses half a surrogate pair. */
export function jsonText(value: Json | object): string {
  const text = JSON.stringify(value);
  return text.includes('\\ud')
    ? text.replace(/\\\\|\\ud[89a-f]../g, (found) => (found.length > 2 ? '\ufffd' : found))
    : text;
}
