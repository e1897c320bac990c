/** What changed between two captures, for people to read. */
import { diffLines } from 'diff';
import { groupBy } from '../common/group-by.js';
import { printableJson } from '../common/terminal.js';
import { count, joinWords, nameOf, number, time } from '../common/wording.js';
import type { Category, Change, Diff, FieldChange } from '../model/diff.js';
import type { Cluster, Json } from '../model/result.js';
import { fill } from './templates.js';

export const DIFF_FORMATS = ['text', 'md', 'json'] as const;
export type DiffFormat = (typeof DIFF_FORMATS)[number];

const HEADINGS: Record<Category, string> = { configuration: 'Configuration', health: 'Health' };

/** Past these the text says what it leaves out. JSON is always whole. */
const LONGEST_VALUE = 400;
const MOST_LINES = 20;
const MOST_KINDS_NAMED = 8;

/** Comparing lines takes time with the square of this. A file that changed more is shown as one value. */
const MOST_EDITS = 2000;

export function renderDiff(diff: Diff, format: DiffFormat): string {
  if (format === 'json') return printableJson(diff.changes);
  const sections = Object.entries(HEADINGS).flatMap(([category, heading]) => {
    const changes = diff.changes.flatMap((change) => partOf(change, category as Category));
    return changes.length > 0 ? { heading: `${heading}: ${count(changes.length, 'object')}`, changes } : [];
  });
  const [before, after] = [diff.before, diff.after].map(captureInWords);
  return fill(`${format}/diff`, { before, after, warnings: diff.warnings, sections, gaps: notComparedInWords(diff) });
}

function captureInWords({ version, capturedAt }: Cluster): string {
  return [capturedAt ? time(capturedAt) : 'an unknown time', version && `version ${version}`]
    .filter(Boolean)
    .join(', ');
}

/** An object whose settings and state both changed is in both sections. */
function partOf(change: Change, category: Category): object[] {
  const fields = change.fields.filter((field) => field.category === category);
  if (change.category !== category && (change.change !== 'changed' || fields.length === 0)) return [];
  const verb =
    change.kind === 'Alert' ? { added: 'firing', removed: 'resolved', changed: '' }[change.change] : change.change;
  // OpenShift has several kinds each named Config, Network or Ingress, with one object called `cluster`.
  const kind = change.name === 'cluster' && change.group ? `${change.kind}.${change.group}` : change.kind;
  return [{ verb, kind, name: nameOf(change), lines: fields.flatMap(linesOf) }];
}

function linesOf({ path, before, after }: FieldChange): string[] {
  const isFile = typeof before === 'string' && typeof after === 'string' && `${before}${after}`.trim().includes('\n');
  const parts = isFile && diffLines(before, after, { ignoreNewlineAtEof: true, maxEditLength: MOST_EDITS });
  if (!parts) return [`${path}: ${inWords(before)} -> ${inWords(after)}`];
  const lines = parts
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ added, value }) =>
      value
        .replace(/\n$/, '')
        .split('\n')
        .map((line) => `  ${added ? '+' : '-'} ${cut(line)}`),
    );
  if (lines.length === 0) return [`${path}: ${before === after ? 'a masked value' : 'the last line break'} changed`];
  const rest = lines.length > MOST_LINES ? [`  and ${count(lines.length - MOST_LINES, 'more line')}`] : [];
  return [`${path}:`, ...lines.slice(0, MOST_LINES), ...rest];
}

function inWords(value: Json): string {
  if (value === null) return '(none)';
  return cut(typeof value === 'string' && /^\S+$/.test(value) ? value : JSON.stringify(value));
}

function cut(text: string): string {
  const half = LONGEST_VALUE / 2;
  if (text.length <= LONGEST_VALUE) return text;
  return `${text.slice(0, half)} [${number(text.length - LONGEST_VALUE)} characters left out] ${text.slice(-half)}`;
}

/** One sentence for each input that lacks something of the other's. */
export function notComparedInWords({ notCompared }: Diff): string[] {
  return [...groupBy(notCompared, ({ missingFrom }) => missingFrom)].map(([missingFrom, kinds]) => {
    const total = (some: Diff['notCompared']): number => some.reduce((sum, each) => sum + each.count, 0);
    const named = kinds.slice(0, MOST_KINDS_NAMED).map((each) => `${number(each.count)} ${each.kind}`);
    const rest =
      kinds.length > MOST_KINDS_NAMED ? [`${number(total(kinds.slice(MOST_KINDS_NAMED)))} of other kinds`] : [];
    const [lacking, holding] = missingFrom === 'before' ? ['first', 'second'] : ['second', 'first'];
    return (
      `Not compared: ${count(total(kinds), 'object')} in the ${holding} capture, which the ${lacking} did not collect ` +
      `(${joinWords([...named, ...rest], 'and')}).`
    );
  });
}
