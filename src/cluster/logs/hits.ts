/** Finds the lines of the chosen logs that pass the filters. Each step is a temporary table, which can spill. */
import { causeOf, InputError } from '../../common/errors.js';
import { quote } from '../../db/values.js';
import type { Workspace } from '../../db/workspace.js';
import { LOG_LEVELS, type LogFilters, timeLimit } from './filters.js';

export const LINE_NODE = 'log_node_in((SELECT nodes_by_host FROM hosts), node, unit, text)';

/** `node` is that of a log or of a line. */
export const isOnNode = (node: string): string => `(${node} GLOB $node OR split_part(${node}, '.', 1) GLOB $node)`;

/** The lines of the rows of `log_chunks` that meet a condition, with their logs' columns. */
export const linesIn = (condition: string): string => `
  (SELECT log_id, unnest(numbered_lines(first_line, text), recursive := true) FROM log_chunks WHERE ${condition})
  JOIN chosen_logs USING (log_id)`;

/** The time that each of the `hits` without one is sorted by: that of the nearest line before it. */
const inheritedTimes = (logIds: string): string => `
  WITH timed AS MATERIALIZED (
    SELECT log_id, line, log_time(text, captured_at) AS own_time FROM ${linesIn(`log_id IN (${logIds})`)}
  )
  SELECT log_id, line, last_value(own_time IGNORE NULLS) OVER (PARTITION BY log_id ORDER BY line) AS sorted_at
  FROM timed
  QUALIFY own_time IS NULL`;

/** Creates the view `hits`, of `log_id`, `line`, `text`, `logged_at` and `sorted_at`. `tail` keeps only the last. */
export async function findHits(work: Workspace, filters: LogFilters, tail?: number): Promise<void> {
  const { node, level, since, until } = filters;
  const isInTime = (time: string): string =>
    all(since && `${time} >= ${timeLimit(since)}`, until && `${time} <= ${timeLimit(until)}`);
  const grep = await regexOf(work, filters);
  const levels = level && LOG_LEVELS.slice(0, LOG_LEVELS.indexOf(level) + 1).map(quote);
  const mayHaveLevel = level === 'fatal' || level === 'error' ? 'may_be_error(text)' : 'true';
  const chunkCondition = all(
    `log_id IN (${await idsOf(work, 'chosen_logs')})`,
    grep && canSearchChunks(grep) && `regexp_matches(text, '(?m)' || $grep)`,
  );
  const lineCondition = all(
    grep && 'regexp_matches(text, $grep)',
    node !== undefined && isOnNode(LINE_NODE),
    levels && `if(${mayHaveLevel}, log_level(log_message(text)), NULL) IN (${levels.join()})`,
  );
  await work.run(
    `CREATE TEMP TABLE found AS
     SELECT log_id, line, text, log_time(text, captured_at) AS logged_at
     FROM ${linesIn(chunkCondition)}
     WHERE ${lineCondition} AND (${isInTime('logged_at')}) IS NOT false`,
    { grep: grep ?? null, node: node ?? null },
  );
  const last = `ORDER BY 5 DESC NULLS LAST, source_path DESC, log_id DESC, line DESC LIMIT ${tail}`;
  await work.run(`
    CREATE TEMP TABLE inherited AS ${inheritedTimes(await idsOf(work, 'found WHERE logged_at IS NULL'))};
    CREATE TEMP VIEW hits AS
    SELECT log_id, line, text, logged_at, coalesce(logged_at, inherited.sorted_at) AS sorted_at
    FROM found
    JOIN chosen_logs USING (log_id)
    LEFT JOIN inherited USING (log_id, line)
    WHERE ${isInTime('coalesce(logged_at, inherited.sorted_at)')}
    ${tail === undefined ? '' : last}`);
}

function all(...conditions: (string | false | undefined)[]): string {
  return conditions.filter(Boolean).join(' AND ') || 'true';
}

/** Written out, they let DuckDB skip the other logs without unpacking them. */
export async function idsOf(work: Workspace, rows: string): Promise<string> {
  const ids = await work.run<{ id: number }>(`SELECT DISTINCT log_id AS id FROM ${rows}`);
  return ids.map(({ id }) => id).join() || 'NULL';
}

async function regexOf(work: Workspace, { grep, ignoreCase }: LogFilters): Promise<string | undefined> {
  if (!grep) return undefined;
  await checkRegex(grep, (sql) => work.run(sql));
  return ignoreCase ? `(?i)${grep}` : grep;
}

/** @throws InputError unless it is an RE2 expression. */
export async function checkRegex(regex: string, run: (sql: string) => Promise<unknown>): Promise<void> {
  await run(`SELECT regexp_matches('', ${quote(regex)})`).catch((cause: unknown) => {
    const fault = causeOf(cause).replace(/^Invalid Input Error: /, '');
    throw new InputError(`"${regex}" is no RE2 regular expression: ${fault}`, { cause });
  });
}

/** Whether a match in a line is sure to be one in a run of lines too, with `^` and `$` at each line's ends. */
function canSearchChunks(regex: string): boolean {
  return !/\\[Az]|\(\?[a-zA-Z]*-/.test(regex);
}
