/** The tools that read logs. */
import * as z from 'zod';
import { LOG_LEVELS } from '../cluster/logs/filters.js';
import { type LogLine, type LogOptions, originOf } from '../cluster/logs/lines.js';
import { InputError } from '../common/errors.js';
import { MASK, maskLines, maskText } from '../common/secrets.js';
import type { Json } from '../model/result.js';
import { maskValue } from '../report/mask.js';
import { fitted, leading } from './bounds.js';
import { defineTool, type Session } from './tool.js';

const MOST_LINES = 500;
const LONGEST_LINE_BYTES = 1500;

/** A private key or a block of YAML is known by the lines before it. */
const LINES_BEFORE = 60;

/** A search can hit one line of a private key, without the header that would give it away. */
const withoutKeyLine = (message: string): string => message.replace(/^\s*[A-Za-z\d+/]{40,}={0,2}$/, MASK);

const FILTERS = {
  namespace: z.string().optional(),
  pod: z.string().optional().describe('* stands for any text, as in etcd-*'),
  container: z.string().optional(),
  node: z.string().optional(),
  unit: z.string().optional().describe("A node's service, such as kubelet or crio; kernel is dmesg"),
  since: z.string().optional().describe('A UTC time such as 2026-03-02T12:00, or a span before the capture: 30m, 2h'),
  until: z.string().optional(),
  level: z.enum(LOG_LEVELS).optional().describe('Only lines of this level or a worse one'),
};

const limit = (lines: number): z.ZodDefault<z.ZodNumber> =>
  z.number().int().min(1).max(MOST_LINES).default(lines).describe('How many of the newest lines to give');

/** The newest lines that pass, oldest first, and how many passed in all. */
async function newest(session: Session, options: LogOptions, most: number): Promise<Json> {
  const last: LogLine[] = [];
  let [total, withContext] = [0, 0];
  for await (const line of (await session.cluster()).logs(options)) {
    total += Number(!line.is_context);
    withContext++;
    if (last.push(line) > most + LINES_BEFORE) last.shift();
  }
  const messages = maskLines(last.map(({ message }) => withoutKeyLine(message)));
  const masked = last.map((line, index) => ({ ...line, message: maskText(messages[index] ?? '') }));
  const lines = leading(masked.slice(-most).reverse(), brief).reverse();
  const note = `Only the newest ${lines.length} lines are shown. Narrow the filters, or go back with until.`;
  return { total, lines, ...(lines.length < withContext && { truncated: true, note }) };
}

function brief(logLine: LogLine): Json {
  const { logged_at: time, part, line, message } = logLine;
  const from = originOf(logLine) + (part === 'current' ? '' : ` (${part})`);
  return { time, from, line, message: fitted(message, LONGEST_LINE_BYTES) };
}

const logs = defineTool({
  name: 'logs',
  description:
    "The end of one container's log or one node's journal. For a container that crashes, previous gives the run " +
    'that failed. If there is no such log, the error lists those that were collected.',
  input: z.object({ ...FILTERS, previous: z.boolean().default(false), limit: limit(100) }),
  answer({ limit: most, ...filters }, session) {
    if (!filters.pod && !filters.unit) throw new InputError('name a pod or a unit; search_logs looks in all logs');
    return newest(session, filters, most);
  },
});

const searchLogs = defineTool({
  name: 'search_logs',
  description:
    'Searches all container logs, journals and dmesg. With a pattern it gives the number of matching lines and the ' +
    'newest of them. With summary, or no pattern, it groups similar lines (by default the errors), most frequent ' +
    'first. Healthy clusters log many errors too, so add since, and trust what is recent and repeated.',
  input: z.object({
    pattern: z.string().optional().describe('An RE2 regular expression'),
    ignore_case: z.boolean().default(false),
    ...FILTERS,
    context: z.number().int().min(0).max(20).default(0).describe('Lines to give before and after each match'),
    summary: z.boolean().default(false),
    limit: limit(30),
  }),
  async answer({ pattern: grep, ignore_case: ignoreCase, context, summary, limit: most, ...rest }, session) {
    const filters = { ...rest, grep, ignoreCase };
    if (grep && !summary) return newest(session, { ...filters, before: context, after: context }, most);
    const groups = await (await session.cluster()).logSummary(filters);
    // A template may hold a part of a password, with nothing left to tell it by, so an example stands for it.
    const shown = leading(groups.slice(0, most), ({ count, level, first_at, last_at, origins, example }) =>
      maskValue({
        count,
        level,
        first_at,
        last_at,
        origins: origins.slice(0, 3),
        example: withoutKeyLine(example.message),
      }),
    );
    return { total: groups.length, groups: shown };
  },
});

export const LOG_TOOLS = [logs, searchLogs];
