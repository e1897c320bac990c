import { InputError } from '../../common/errors.js';
import type { Workspace } from '../../db/workspace.js';
import type { Loaded } from '../load.js';
import { checkFilters, type LogFilters, type LogLevel } from './filters.js';
import { findHits, idsOf, LINE_NODE } from './hits.js';
import { chooseLogs } from './origins.js';

export interface LogOptions extends LogFilters {
  /** How many lines of the same log to give before each that passes, whatever the filters say of them. */
  before?: number;
  after?: number;
  /** Only the last so many of the lines that pass, of all the logs together. */
  tail?: number;
}

/** A row of `log_lines`. */
export interface LogLine {
  source_path: string;
  line: number;
  logged_at: string | null;
  namespace: string | null;
  pod: string | null;
  container: string | null;
  node: string | null;
  unit: string | null;
  part: 'current' | 'previous' | 'rotated';
  level: LogLevel | null;
  message: string;
  /** Only with `before` or `after`: the line is there for a neighbour that passed the filters. */
  is_context?: boolean;
}

/** `namespace/pod/container` or `node/unit` */
export function originOf({ namespace, pod, container, node, unit }: LogLine): string {
  return (unit ? [node, unit] : [namespace, pod, container]).filter(Boolean).join('/');
}

/** A journal whose year is unknown has no `logged_at`, so its lines keep the time that they came with. */
const COLUMNS = `
  source_path, line, logged_at, namespace, pod, container, ${LINE_NODE} AS node, unit, part,
  log_level(log_message(text)) AS level,
  if(captured_at IS NULL AND logged_at IS NULL, rtrim(text, chr(13)), log_message(text)) AS message`;

const MERGED = `
  SELECT ${COLUMNS}
  FROM hits
  JOIN chosen_logs USING (log_id)
  ORDER BY sorted_at NULLS FIRST, source_path, log_id, line`;

/** A passage is a run of lines of one log: hits that are close enough to touch, and their context. */
const PASSAGES = `
  CREATE TEMP TABLE passages AS
  WITH marked AS (
    SELECT
      log_id, line, sorted_at,
      coalesce(line - lag(line) OVER (PARTITION BY log_id ORDER BY line) > 1::BIGINT + $before + $after, true) AS is_first
    FROM hits
  ),
  numbered AS (
    SELECT *, count_if(is_first) OVER (PARTITION BY log_id ORDER BY line) AS passage FROM marked
  )
  SELECT log_id, min(line) - $before AS from_line, max(line) + $after AS to_line, min(sorted_at) AS sorted_at
  FROM numbered
  GROUP BY log_id, passage`;

/** Only line numbers are sorted to find the chunks and lines of passages, and never text. */
const withContext = (logIds: string): string => `
  WITH wanted AS MATERIALIZED (
    SELECT log_id, from_line, sorted_at, unnest(generate_series(greatest(from_line, 1), least(to_line, lines))) AS line
    FROM passages
    JOIN chosen_logs USING (log_id)
  ),
  -- An ASOF join would be planned as a loop, since DuckDB expects few rows of \`unnest\`.
  wanted_chunks AS (
    SELECT DISTINCT log_id, max(chunk_start) OVER (PARTITION BY log_id ORDER BY line) AS first_line
    FROM (
      SELECT log_id, line, NULL AS chunk_start FROM wanted
      UNION ALL SELECT log_id, first_line, first_line FROM log_chunks
    )
    QUALIFY chunk_start IS NULL
  ),
  texts AS (
    SELECT log_id, unnest(numbered_lines(first_line, text), recursive := true)
    FROM log_chunks
    SEMI JOIN wanted_chunks USING (log_id, first_line)
    WHERE log_id IN (${logIds})
  )
  SELECT ${COLUMNS}, is_hit IS NULL AS is_context
  FROM (
    SELECT *, log_time(text, captured_at) AS logged_at
    FROM texts
    JOIN wanted USING (log_id, line)
    JOIN chosen_logs USING (log_id)
    LEFT JOIN (SELECT log_id, line, true AS is_hit FROM hits) USING (log_id, line)
  )
  ORDER BY sorted_at NULLS FIRST, source_path, log_id, line`;

/** @throws InputError for a wrong option, or when no log passes the filters. */
export async function* logLines(loaded: Loaded, options: LogOptions): AsyncIterable<LogLine[]> {
  const { before = 0, after = 0, tail } = options;
  checkFilters(options);
  if (![before, after, tail ?? 0].every((count) => Number.isSafeInteger(count) && count >= 0)) {
    throw new InputError('a number of lines must be a whole number');
  }
  const work = await chooseLogs(loaded, options);
  try {
    await findHits(work, options, tail);
    yield* work.stream<LogLine>(before + after > 0 ? await inPassages(work, before, after) : MERGED);
  } finally {
    work.close();
  }
}

async function inPassages(work: Workspace, before: number, after: number): Promise<string> {
  await work.run(PASSAGES, { before, after });
  return withContext(await idsOf(work, 'passages'));
}
