/** A container's log, and a node's journal. */
import { timeLimit } from '../cluster/logs/filters.js';
import { checkRegex } from '../cluster/logs/hits.js';
import { withoutRuntimePrefix } from '../common/error-line.js';
import { printableWithTabs } from '../common/terminal.js';
import { keepsLogs } from '../db/kept-logs.js';
import { streamRows } from '../db/select.js';
import { quote } from '../db/values.js';
import { textAt } from '../common/json.js';
import type { Json } from '../model/result.js';
import { each } from './columns/column.js';
import type { Dump } from './dump.js';
import type { Exchange } from './exchange.js';
import { text } from './fields.js';
import { ApiError } from './status.js';
import { withAdvice } from './warnings.js';

/** Overlapping collections can hold a log twice. The fuller copy is served. */
const CONTAINER_LOG = `
  SELECT log_id AS id FROM log_files
  WHERE (namespace, pod, container, part) = ($namespace, $pod, $container, $part)
  ORDER BY last_at DESC NULLS LAST, lines DESC, source_path
  LIMIT 1`;

/** For each unit, the node's own file or else those that several nodes share. */
const JOURNALS = `
  SELECT log_id AS id, unit FROM log_files
  WHERE unit IS NOT NULL AND unit <> 'kernel' AND (node IS NULL OR node = $node)
  QUALIFY rank() OVER (PARTITION BY unit ORDER BY node IS NULL) = 1`;

const LINE_TIME = 'log_time(text, captured_at)';
const TEXT = 'text/plain; charset=utf-8';

interface Selection {
  logIds: number[];
  /** SQL over a line's `text`, and the columns of `log_origins`. */
  conditions: (string | false)[];
  tail: number | undefined;
}

export async function podLog(dump: Dump, exchange: Exchange, pod: Json): Promise<void> {
  const [namespace, name] = [text(pod, 'metadata.namespace'), text(pod, 'metadata.name')];
  const container = containerOf(pod, exchange.query.get('container'));
  const part = exchange.flag('previous') ? 'previous' : 'current';
  const logs = await dump.db.select<{ id: number }>(CONTAINER_LOG, { namespace, pod: name, container, part });
  if (logs.length === 0) {
    const lack = `The ${part} log of container ${container} in pod ${name} was empty or not collected.`;
    if (part === 'previous') throw new ApiError(400, lack);
    exchange.warn([withAdvice(lack, { kind: 'logs', group: null, namespace, cause: 'not_collected' }, dump.cluster)]);
  }
  const seconds = exchange.number('sinceSeconds');
  const sinceTime = exchange.query.get('sinceTime');
  const since = sinceTime ? timeLimit(sinceTime) : seconds !== undefined && `captured_at - to_seconds(${seconds})`;
  const selection = {
    logIds: logs.map(({ id }) => id),
    conditions: [since && `(${LINE_TIME} >= ${since}) IS NOT false`],
    tail: exchange.number('tailLines'),
  };
  const lines = linesOf(dump, selection, exchange.flag('timestamps') ? String : withoutRuntimePrefix);
  // If a followed log ends, k9s reports an error.
  await exchange.stream(
    TEXT,
    upTo(exchange.number('limitBytes'), lines),
    exchange.flag('follow') ? Infinity : undefined,
  );
}

function containerOf(pod: Json, asked: string | null): string {
  const [main = [], ...others] = ['containers', 'initContainers', 'ephemeralContainers'].map((list) =>
    each(pod, `spec.${list}`, 'name'),
  );
  const [names, name] = [[...main, ...others.flat()], text(pod, 'metadata.name')];
  const usual =
    main.length === 1 ? main[0] : textAt(pod, 'metadata', 'annotations', 'kubectl.kubernetes.io/default-container');
  const chosen = asked || usual;
  if (!chosen)
    throw new ApiError(400, `a container name must be specified for pod ${name}, choose one of: [${names.join(' ')}]`);
  if (!names.includes(chosen)) throw new ApiError(400, `container ${chosen} is not valid for pod ${name}`);
  return chosen;
}

/** For `oc adm node-logs`. */
export async function nodeJournal(dump: Dump, exchange: Exchange, node: string): Promise<void> {
  const { query } = exchange;
  const units = query.getAll('unit').map((unit) => unit.replace(/\.service$/, ''));
  const held = await dump.db.select<{ id: number; unit: string }>(JOURNALS, { node });
  const logs = held.filter(({ unit }) => units.length === 0 || units.includes(unit));
  const ofNode = `log_node(node, unit, text) = ${quote(node)}`;
  const logIds = logs.map(({ id }) => id);
  if ((await linesOf(dump, { logIds, conditions: [ofNode], tail: 1 }, String).next()).done) {
    const lack = `the journal of ${units.join(' or ') || 'any unit'} on ${node} was not collected.`;
    throw new ApiError(
      400,
      withAdvice(
        lack,
        { kind: 'journals', group: null, namespace: null, name: units[0], cause: 'not_collected' },
        dump.cluster,
      ),
    );
  }
  if (units.length === 0) exchange.warn(['Only the units whose journals were collected are shown.']);
  if (query.has('boot')) exchange.warn(['A dump does not tell boots apart, so --boot is ignored.']);
  // journalctl writes a span as -1h.
  const bound = (name: string, operator: string): string | false =>
    query.has(name) && `${LINE_TIME} ${operator} ${timeLimit(query.get(name)?.replace(/^-/, '') ?? '')}`;
  const pattern = query.has('grep') && `${query.get('case-sensitive') === 'false' ? '(?i)' : ''}${query.get('grep')}`;
  if (pattern) await checkRegex(pattern, (sql) => dump.db.select(sql));
  const conditions = [
    ofNode,
    bound('since', '>='),
    bound('until', '<='),
    pattern && `regexp_matches(text, ${quote(pattern)})`,
  ];
  await exchange.stream(TEXT, linesOf(dump, { logIds, conditions, tail: exchange.number('tail') }, String));
}

/** Many lines at a time. A client prints them as they come, so their control codes are made text here. */
async function* linesOf(
  { db }: Dump,
  { logIds, conditions, tail }: Selection,
  shown: (line: string) => string,
): AsyncGenerator<string> {
  if (!keepsLogs(db))
    throw new ApiError(400, 'this file was saved without the lines of its logs; serve the dump itself');
  const chosen = `
    SELECT ${logIds.length > 1 ? LINE_TIME : 'NULL'} AS logged_at, log_id, line, text
    FROM (
      SELECT log_id, unnest(numbered_lines(first_line, text), recursive := true)
      FROM log_chunks WHERE log_id IN (${logIds.join() || 'NULL'})
    )
    JOIN log_origins USING (log_id)
    WHERE ${conditions.filter(Boolean).join(' AND ') || 'true'}`;
  const last = tail === undefined ? '' : `ORDER BY logged_at DESC, log_id DESC, line DESC LIMIT ${tail}`;
  const sql = `SELECT text FROM (${chosen} ${last}) ORDER BY logged_at, log_id, line`;
  await db.create(await db.usedBy(sql));
  for await (const rows of streamRows<{ text: string }>(db.engine, sql)) {
    const lines = rows.map((row) => `${shown(row.text).replace(/\r$/, '')}\n`);
    if (lines.length > 0) yield printableWithTabs(lines.join(''));
  }
}

async function* upTo(limit: number | undefined, parts: AsyncIterable<string>): AsyncIterable<Buffer> {
  let room = limit ?? Infinity;
  for await (const part of parts) {
    const bytes = Buffer.from(part).subarray(0, room);
    yield bytes;
    room -= bytes.length;
    if (room === 0) return;
  }
}
