/** Lines of logs, and their summary, as text for a terminal or a pipe. */
import { styleText } from 'node:util';
import { LOG_LEVELS } from '../cluster/logs/filters.js';
import { type LogLine, originOf } from '../cluster/logs/lines.js';
import type { LogTemplate } from '../cluster/logs/summary.js';
import { groupBy } from '../common/group-by.js';
import { printableWithTabs } from '../common/terminal.js';
import { count as counted } from '../common/wording.js';

type Style = Parameters<typeof styleText>[0];

const LEVEL_STYLES: Record<string, Style> = { fatal: 'red', error: 'red', warning: 'yellow' };
const TIME_WIDTH = '2026-03-02T12:00:00.000Z'.length;

const hasColors = process.stdout.isTTY && process.stdout.hasColors();
const styled = (style: Style | undefined, text: string): string => (hasColors && style ? styleText(style, text) : text);

const shown = (text: string): string => printableWithTabs(text).replaceAll('\n', '\\n');

export async function* linesAsText(lines: AsyncIterable<LogLine>): AsyncIterable<string> {
  let previous: LogLine | undefined;
  for await (const each of lines) {
    const { source_path: path, line, logged_at: time, level, message, is_context: isContext } = each;
    const isNewPassage = isContext !== undefined && (previous?.source_path !== path || previous.line + 1 !== line);
    if (previous && isNewPassage) yield '--\n';
    previous = each;
    const stamp = styled('dim', time?.replace(/(:\d\d)Z$/, '$1.000Z') ?? '-'.padEnd(TIME_WIDTH));
    const origin = styled(
      'cyan',
      `${shown(originOf(each))}${each.part === 'previous' ? '(previous)' : ''}${isContext ? '-' : ':'}`,
    );
    yield `${stamp} ${origin} ${styled(isContext ? 'dim' : LEVEL_STYLES[level ?? ''], shown(message))}\n`;
  }
}

/** One outage fails every client in words of its own, which would fill the screen. */
const NETWORK_CAUSE =
  /connection refused|connection reset by peer|no route to host|network is unreachable|i\/o timeout|context deadline exceeded/;

const causeOf = ({ template }: LogTemplate): string | undefined => NETWORK_CAUSE.exec(template)?.[0];
const linesIn = (templates: LogTemplate[]): number => templates.reduce((sum, { count }) => sum + count, 0);
const sizeOf = (templates: LogTemplate[]): string =>
  `${counted(linesIn(templates), 'more line')} in ${counted(templates.length, 'group')}`;

export const DEFAULT_TOP = 15;
const MOST_RECENT = 5;
const RECENT_MINUTES = 10;

/**
 * The first `top` templates. Where not all fit, those with one network failure stand under the most frequent. The
 * largest are often long over, so without a `top` the worst of those that went on until the capture follow.
 */
export function summaryAsText(
  templates: LogTemplate[],
  top: number | undefined,
  width: number,
  capturedAt: string | null,
): string {
  const most = top ?? DEFAULT_TOP;
  const families = groupBy(templates, (template) => (templates.length > most && causeOf(template)) || template);
  const largestFirst = [...families.values()].sort((a, b) => linesIn(b) - linesIn(a));
  const indent = ' '.repeat(String(templates[0]?.count).length + 2);
  const room = width - indent.length;
  const entry = ([first, ...others]: [LogTemplate, ...LogTemplate[]]): string[] => {
    const { template, count, level, origins } = first;
    const period = periodOf(first) + (level === 'fatal' ? '  fatal' : '');
    const more = origins.length > 1 ? ` and ${origins.length - 1} more` : '';
    const origin = shortened(shown(origins[0]?.name ?? ''), room - period.length - more.length - 2);
    return [
      styled(LEVEL_STYLES[level ?? ''], `${count}  `.padStart(indent.length)) + shortened(shown(template), room),
      `${indent}${styled('dim', period)}  ${styled('cyan', origin)}${more}`,
      ...(others.length > 0 ? [`${indent}and ${sizeOf(others)} with "${causeOf(first)}"`] : []),
    ];
  };
  const [largest, rest] = [largestFirst.slice(0, most), largestFirst.slice(most).flat()];
  const lines = largest.flatMap(entry);
  if (rest.length > 0) {
    lines.push(
      `and ${sizeOf(rest)}; --top shows more, and --since ${RECENT_MINUTES}m, --level fatal or --grep narrows them`,
    );
  }
  const hidden = templates.filter((template) => !largest.some(([first]) => first === template));
  const recent = top === undefined ? worstRecent(hidden, capturedAt) : [];
  if (recent.length > 0) {
    lines.push('', `Other groups with lines in the last ${RECENT_MINUTES} minutes before the capture, worst first:`);
    lines.push(...recent.flatMap((template) => entry([template])));
  }
  return lines.map((line) => `${line}\n`).join('');
}

function worstRecent(templates: LogTemplate[], capturedAt: string | null): LogTemplate[] {
  const from = Date.parse(capturedAt ?? '') - RECENT_MINUTES * 60_000;
  const rank = ({ level }: LogTemplate): number => LOG_LEVELS.indexOf(level ?? 'info');
  return templates
    .filter(({ last_at: last }) => Date.parse(last ?? '') >= from)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_RECENT);
}

function periodOf({ first_at: first, last_at: last }: Pick<LogTemplate, 'first_at' | 'last_at'>): string {
  if (!first || !last) return 'no time';
  const [from = '', to = ''] = [first, last].map((time) => time.slice(0, 19).replace('T', ' '));
  if (from === to) return from;
  return `${from} to ${from.slice(0, 10) === to.slice(0, 10) ? to.slice(11) : to}`;
}

/** Go errors put their cause last, so it is the middle that goes. */
function shortened(text: string, width: number): string {
  const half = Math.max(Math.floor((width - 3) / 2), 10);
  return text.length <= 2 * half + 3 ? text : `${text.slice(0, half)} … ${text.slice(-half)}`;
}
