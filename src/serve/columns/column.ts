/** What the columns of all kinds share. They give the same cells as the API server's own printers. */
import type { Json } from '../../model/result.js';
import { get, list, pairs, text, texts, type Value, number } from '../fields.js';

export interface Column {
  name: string;
  type: string;
  /** 1 for a column that only `-o wide` shows. */
  priority: number;
  /** `now` is the object's capture time, in milliseconds. */
  cell: (object: Json, now: number) => Json;
}

/** By `Kind.group`, or `Kind` in the core group. */
export type ColumnsByKind = Record<string, Column[]>;

export const NONE = '<none>';

/** `cell` may be the path of a field, with what stands for it when it is empty. */
export function column(name: string, cell: string | Column['cell'], absent = ''): Column {
  const read: Column['cell'] = typeof cell === 'string' ? (object) => text(object, cell) : cell;
  return { name, type: 'string', priority: 0, cell: (object, now) => read(object, now) || absent };
}

export function integer(name: string, cell: string | ((object: Json) => number)): Column {
  return {
    name,
    type: 'integer',
    priority: 0,
    cell: typeof cell === 'string' ? (object) => number(object, cell) : cell,
  };
}

export function flag(name: string, path: string, absent = false): Column {
  return { name, type: 'boolean', priority: 0, cell: (object) => get(object, path) ?? absent };
}

export const wide = (...columns: Column[]): Column[] => columns.map((each) => ({ ...each, priority: 1 }));

export const NAME = column('Name', 'metadata.name');
export const AGE = column('Age', (object, now) => ageOf(text(object, 'metadata.creationTimestamp'), now));

/** Up to each limit in seconds: a unit, and perhaps a smaller one for the remainder. */
const DURATIONS: [limit: number, unit: keyof typeof UNITS, smaller?: keyof typeof UNITS][] = [
  [2 * 60, 's'],
  [10 * 60, 'm', 's'],
  [3 * 3600, 'm'],
  [8 * 3600, 'h', 'm'],
  [48 * 3600, 'h'],
  [8 * 86_400, 'd', 'h'],
  [2 * 365 * 86_400, 'd'],
  [8 * 365 * 86_400, 'y', 'd'],
];

const UNITS = { s: 1, m: 60, h: 3600, d: 86_400, y: 365 * 86_400 };

/** As Kubernetes writes it: `95s`, `7m3s`, `5h12m`, `40d`. */
export function duration(seconds: number): string {
  const [, unit = 'y', smaller] = DURATIONS.find(([limit]) => seconds < limit) ?? [];
  const rest = smaller ? Math.floor((seconds % UNITS[unit]) / UNITS[smaller]) : 0;
  return `${Math.floor(seconds / UNITS[unit])}${unit}${rest > 0 ? `${rest}${smaller}` : ''}`;
}

/** A dump takes a while to collect, so an object can be younger than its capture time. */
export function ageOf(time: string, now: number): string {
  const then = Date.parse(time);
  return then > 0 && now > 0 ? duration(Math.max(now - then, 0) / 1000) : '<unknown>';
}

export const each = (object: Value, path: string, field: string): string[] =>
  list(object, path).map((item) => text(item, field));

export const labelsAt = (object: Value, path: string): string =>
  pairs(object, path)
    .map(([key, value]) => `${key}=${value as string}`)
    .join();

export function selectorAt(object: Value, path: string): string {
  const expressions = list(object, `${path}.matchExpressions`).map((term) => {
    const [key, operator] = [text(term, 'key'), text(term, 'operator')];
    if (operator.endsWith('In')) return `${key} ${operator.toLowerCase()} (${texts(term, 'values').sort().join()})`;
    return operator === 'Exists' ? key : `!${key}`;
  });
  const keyOf = (term: string): string => term.replace(/^!|[ =].*/g, '');
  return [...labelsAt(object, `${path}.matchLabels`).split(','), ...expressions]
    .filter(Boolean)
    .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
    .join();
}

export function firstThree(items: string[]): string {
  return items.length > 3 ? `${items.slice(0, 3).join()} + ${items.length - 3} more...` : items.join();
}
