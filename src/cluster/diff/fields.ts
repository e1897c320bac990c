/** Compares two values field by field. */
import { isDeepStrictEqual } from 'node:util';
import { compareText } from '../../common/text.js';
import { isRecord, type JsonRecord } from '../../common/json.js';
import type { Json } from '../../model/result.js';
import { isMaskedWhole } from './masked.js';

/** A key of a mapping, a place in a list, or the keys that pick an item of a list. */
export type Step = string | number | JsonRecord;

export interface Difference {
  steps: Step[];
  before: Json;
  after: Json;
}

/** As the API's merge keys are. The first that tells apart the items of both lists is used. */
const LIST_KEYS = [
  ['name'],
  ['type'],
  ['containerPort', 'protocol'],
  ['port', 'protocol'],
  ['key', 'effect'],
  ['mountPath'],
  ['path'],
  ['source'],
  ['nodeName'],
  ['host'],
  ['ip'],
  ['cidr'],
  ['type', 'address'],
  ['kind', 'namespace', 'name'],
  ['resource', 'namespace', 'name'],
  ['version'],
];

export function differences(before: Json, after: Json, steps: Step[] = []): Difference[] {
  if (isDeepStrictEqual(before, after)) return [];
  const [left, right] = [embeddedJson(before, steps), embeddedJson(after, steps)];
  if (isRecord(left) && isRecord(right)) {
    const keys = [...new Set([...Object.keys(left), ...Object.keys(right)])].sort(byKey);
    return keys.flatMap((key) => differences(own(left, key), own(right, key), [...steps, key]));
  }
  // Kubernetes leaves an empty list out.
  const [earlier, later] = [left ?? [], right ?? []];
  if (Array.isArray(earlier) && Array.isArray(later) && earlier.every(isRecord) && later.every(isRecord)) {
    return inLists(earlier, later, steps);
  }
  return [{ steps, before, after }];
}

/** A condition's status comes first and its message last. Other keys are at 0. */
const PLACES: Record<string, number> = { status: -2, reason: -1, message: 1, metadata: 2 };

function byKey(a: string, b: string): number {
  const placeOf = (key: string): number => (Object.hasOwn(PLACES, key) ? (PLACES[key] ?? 0) : 0);
  return placeOf(a) - placeOf(b) || compareText(a, b);
}

const own = (record: JsonRecord, key: string): Json => (Object.hasOwn(record, key) ? (record[key] ?? null) : null);

function inLists(before: JsonRecord[], after: JsonRecord[], steps: Step[]): Difference[] {
  for (const keys of LIST_KEYS) {
    const [left, right] = [byKeys(before, keys), byKeys(after, keys)];
    if (!left || !right) continue;
    return [...new Set([...left.keys(), ...right.keys()])].flatMap((id) =>
      differences(left.get(id) ?? null, right.get(id) ?? null, [...steps, JSON.parse(id) as JsonRecord]),
    );
  }
  // With no keys, the items that both have are set aside, and the rest are paired in order.
  const only = (items: JsonRecord[], others: JsonRecord[]): [number, JsonRecord][] => {
    const texts = new Set(others.map((item) => JSON.stringify(item)));
    return [...items.entries()].filter(([, item]) => !texts.has(JSON.stringify(item)));
  };
  const [gone, come] = [only(before, after), only(after, before)];
  if (gone.length + come.length === 0) return [{ steps, before, after }];
  return Array.from({ length: Math.max(gone.length, come.length) }).flatMap((_, at) => {
    const [left, right] = [gone[at], come[at]];
    return differences(left?.[1] ?? null, right?.[1] ?? null, [...steps, (right ?? left)?.[0] ?? at]);
  });
}

/** Nothing unless each item has the first key, and no two have the same values. */
function byKeys(items: JsonRecord[], keys: string[]): Map<string, JsonRecord> | undefined {
  const isPlain = (value: Json | undefined): boolean => typeof value === 'string' || typeof value === 'number';
  const idOf = (item: JsonRecord): string =>
    JSON.stringify(Object.fromEntries(keys.filter((key) => isPlain(item[key])).map((key) => [key, item[key]])));
  const found = new Map(items.filter((item) => isPlain(item[keys[0] ?? ''])).map((item) => [idOf(item), item]));
  return found.size === items.length ? found : undefined;
}

/**
 * Operators keep whole configurations in a ConfigMap's value or an annotation, as one line of JSON. A credential
 * stays closed, since the names of its own fields may not give it away.
 */
function embeddedJson(value: Json, steps: Step[]): Json {
  if (typeof value !== 'string' || !value.startsWith('{"') || isMaskedWhole(value, steps)) return value;
  try {
    return JSON.parse(value) as Json;
  } catch {
    return value;
  }
}

export function pathOf(steps: Step[]): string {
  const parts = steps.map((step) => {
    if (typeof step === 'number') return `[${step}]`;
    if (typeof step === 'string') return /^[\w-]+$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
    return `[${Object.entries(step)
      .map(([key, value]) => `${key}=${value as string}`)
      .join()}]`;
  });
  return parts.join('').replace(/^\./, '');
}
