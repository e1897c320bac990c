/** Runs patterns over the lines and messages that hold their fixed texts, and stores what they match. */
import { LiteralSearch } from '../../../common/literal-search.js';
import type { Database } from '../../../db/database.js';
import { quote } from '../../../db/values.js';
import type { Pattern } from './pattern.js';

export const HIT_TABLES = ['log_hits', 'message_hits'];

const SEARCHES_WITH_LINES = 'SELECT DISTINCT search_key AS key FROM log_candidates';
const MESSAGES = 'SELECT DISTINCT message FROM messages';

const CANDIDATE_LINES = {
  from: 'SELECT search_key AS place, log_id, line, text, log_message(text) AS message FROM log_candidates',
  columns: 'log_id, line, text',
};

/** A container's termination message may be the end of its log, so its lines are tried before the whole of it. */
const CANDIDATE_MESSAGES = {
  from: `
    SELECT place, whole, unnest(parts) AS message, generate_subscripts(parts, 1) AS position
    FROM (
      SELECT
        place, whole,
        if(place = 'container_statuses' AND contains(whole, chr(10)), string_split(whole, chr(10)), []) || [whole] AS parts
      FROM (SELECT DISTINCT source AS place, message AS whole FROM messages)
    )`,
  columns: 'place, whole, message, position',
};

const inFirstPart = (hits: string): string => `
  SELECT signature, place, whole, arg_min(message, position), arg_min(groups, position) FROM (${hits}) GROUP BY ALL`;

/** Worked out here, and not by each of the queries that read them. */
const withNodeAndTime = (hits: string): string => `
  SELECT hits.*, log_node(node, unit, text), log_time(text, captured_at)
  FROM (${hits}) AS hits
  JOIN log_origins USING (log_id)`;

/** Takes the rows of these signatures out of `log_hits` and `message_hits`. */
export async function dropHits(db: Database, signatures: string[]): Promise<void> {
  if (signatures.length === 0) return;
  const isDropped = `signature IN (${signatures.map(quote).join()})`;
  await db.engine.run(HIT_TABLES.map((table) => `DELETE FROM ${table} WHERE ${isDropped}`).join(';'));
}

/** Adds the patterns' rows to them, all or none. */
export async function storeHits(db: Database, patterns: Pattern[]): Promise<void> {
  const [inLogs, inMessages] = await Promise.all([
    withCandidateLines(db, patterns),
    withCandidateMessages(db, patterns),
  ]);
  const statements: string[] = [];
  if (inLogs.length > 0) {
    await db.create(db.schema.named(['log_message', 'log_node', 'log_time', 'log_origins']));
    const hits = selectHits(inLogs, ({ search }) => [search?.key ?? ''], CANDIDATE_LINES);
    statements.push(`INSERT INTO log_hits ${withNodeAndTime(hits)}`);
  }
  if (inMessages.length > 0) {
    const hits = selectHits(inMessages, ({ sources }) => sources, CANDIDATE_MESSAGES);
    statements.push(`INSERT INTO message_hits ${inFirstPart(hits)}`);
  }
  await db.create(db.schema.named(HIT_TABLES));
  if (statements.length > 0) await db.engine.run(['BEGIN', ...statements, 'COMMIT'].join(';'));
}

async function withCandidateLines(db: Database, patterns: Pattern[]): Promise<Pattern[]> {
  const keys = new Set((await db.select<{ key: string }>(SEARCHES_WITH_LINES)).map(({ key }) => key));
  return patterns.filter(({ search }) => search && keys.has(search.key));
}

async function withCandidateMessages(db: Database, patterns: Pattern[]): Promise<Pattern[]> {
  const asking = patterns.filter(({ sources }) => sources.length > 0);
  if (asking.length === 0) return [];
  const search = new LiteralSearch(
    asking.flatMap((pattern) => pattern.literals.map((literal): [string, Pattern] => [literal, pattern])),
  );
  const found = new Set<Pattern>();
  for (const { message } of await db.select<{ message: string }>(MESSAGES)) {
    search.search(Buffer.from(message), (_, pattern) => found.add(pattern));
  }
  return asking.filter((pattern) => found.has(pattern));
}

/**
 * One statement for all the patterns. `from` gives each `message` with its `place`, and `placesOf` says which of those
 * a pattern is about. DuckDB compiles a regular expression once only if it is a constant, so each has its own branch.
 */
function selectHits(
  patterns: Pattern[],
  placesOf: (pattern: Pattern) => string[],
  { from, columns }: { from: string; columns: string },
): string {
  const wanted = patterns.flatMap((pattern, index) =>
    placesOf(pattern).map((place) => `(${quote(place)}, ${index}, ${quote(pattern.signature)})`),
  );
  const branches = patterns.map((pattern, index) => `WHEN ${index} THEN ${groupsIfMatched(pattern)}`);
  return `
    SELECT signature, ${columns}, CASE branch ${branches.join(' ')} END AS groups
    FROM (${from})
    JOIN (VALUES ${wanted.join()}) AS wanted (place, branch, signature) USING (place)
    WHERE groups IS NOT NULL`;
}

function groupsIfMatched({ regex, groups }: Pattern): string {
  const names = groups.map((name, index) => quote(name ?? `group ${index}`));
  const caught = `regexp_extract(message, ${quote(regex)}, [${names.join()}])::JSON::MAP(VARCHAR, VARCHAR)`;
  const value = groups.some(Boolean) ? caught : 'MAP {}::MAP(VARCHAR, VARCHAR)';
  return `CASE WHEN regexp_matches(message, ${quote(regex)}) THEN ${value} END`;
}
