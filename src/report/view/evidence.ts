/** Lays out evidence of any shape as labelled values, blocks of lines and tables. */
import type { Finding, Json } from '../../model/result.js';
import { isRecord } from '../../common/json.js';
import { nameOf, number } from '../../common/wording.js';
import { clip, type DisplayLimits, type Some, some } from './limits.js';

export interface EvidenceView {
  values: Some<{ label: string; value: string }>;
  blocks: { label: string; lines: Some<string> }[];
  tables: { label: string; columns: string[]; rows: Some<string[]> }[];
}

const MOST_COLUMNS = 8;
const MOST_FIELDS_PER_ROW = 3;
const LONGEST_WORD_IN_A_LIST = 70;

/** The columns `count` and `total` of a pattern's matches. */
const MATCH_LABELS = new Map([
  ['Count', 'Times seen in this place'],
  ['Total', 'Times seen in all'],
]);

export function evidenceView({ evidence, source }: Finding, limits: DisplayLimits): EvidenceView {
  const isOfMatches = source.line !== undefined || ['source', 'count', 'total'].every((key) => key in evidence);
  const fields = some(fieldsOf(evidence), limits.rows * MOST_FIELDS_PER_ROW);
  const view: EvidenceView = { values: { shown: [], more: fields.more }, blocks: [], tables: [] };
  for (const [label, value] of fields.shown) {
    const table = tableOf(value, limits);
    const lines = linesOf(label, value);
    if (table) view.tables.push({ label, ...table });
    else if (lines) view.blocks.push({ label, lines: some(lines, limits.rows * 2) });
    else
      view.values.shown.push({
        label: (isOfMatches && MATCH_LABELS.get(label)) || label,
        value: inline(value, limits.rows * 2),
      });
  }
  return view;
}

/** A struct is opened into its fields. A map, such as one of labels, stays whole. */
function fieldsOf(struct: Record<string, Json>, prefix = ''): [string, Json][] {
  return Object.entries(struct).flatMap(([key, value]): [string, Json][] => {
    if (isEmpty(value)) return [];
    const label = prefix ? `${prefix}: ${key.replaceAll('_', ' ')}` : labelOf(key);
    return isRecord(value) && Object.values(value).some(isNested) ? fieldsOf(value, label) : [[label, value]];
  });
}

function tableOf(value: Json, limits: DisplayLimits): Omit<EvidenceView['tables'][number], 'label'> | undefined {
  if (!Array.isArray(value) || !value.every(isRecord)) return undefined;
  const keys = [...new Set(value.flatMap((row) => Object.keys(row)))].filter((key) =>
    value.some((row) => !isEmpty(row[key] ?? null)),
  );
  if (keys.length === 0 || keys.length > MOST_COLUMNS) return undefined;
  const cell = (item: Json = null): string => clip(inline(item, limits.rows), limits.chars / 3);
  return { columns: keys.map(labelOf), rows: some(value, limits.rows, (row) => keys.map((key) => cell(row[key]))) };
}

function linesOf(label: string, value: Json): string[] | undefined {
  if (typeof value === 'string') return value.trim().includes('\n') ? value.trimEnd().split('\n') : undefined;
  if (!Array.isArray(value)) return undefined;
  const lines = value.map((item) => inline(item, Infinity));
  const isLog = /\b(?:log|lines|tail)\b/i.test(label);
  return isLog || lines.some((line) => line.length > LONGEST_WORD_IN_A_LIST) ? lines : undefined;
}

function inline(value: Json, most: number): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value === null || typeof value === 'number') return String(value ?? '');
  if (isRecord(value) && Object.keys(value).join() === 'kind,namespace,name') {
    return `${inline(value.kind ?? '', most)} ${nameOf(value as { namespace: string | null; name: string })}`;
  }
  const part = (item: Json): string => (isNested(item) ? `(${inline(item, most)})` : inline(item, most));
  const { shown, more } = Array.isArray(value)
    ? some(value, most, part)
    : some(
        Object.entries(value).filter(([, item]) => item !== null),
        most,
        ([key, item]) => `${key}: ${part(item)}`,
      );
  return shown.join(', ') + (more > 0 ? ` and ${number(more)} more` : '');
}

const isNested = (value: Json): boolean => typeof value === 'object' && value !== null;
const isEmpty = (value: Json): boolean =>
  value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);

/** `exit_code` reads `Exit code`. A key that comes from the dump is left as it is. */
function labelOf(key: string): string {
  return /^[a-z][a-z\d_]*$/.test(key) ? key.charAt(0).toUpperCase() + key.slice(1).replaceAll('_', ' ') : key;
}
