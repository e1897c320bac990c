import type { DuckDBConnection, DuckDBValue } from '@duckdb/node-api';
import type { Json } from '../model/result.js';
import type { Engine } from './engine.js';
import { STRING_OR_COMMENT } from './schema.js';
import { quote, toJson } from './values.js';

/** Values for `$name` placeholders. Those that a statement does not use are ignored. */
export type Parameters = Record<string, string | number | boolean | null>;

export interface Answer {
  columns: string[];
  rows: Record<string, Json>[];
}

export interface Guards {
  timeLimitMs?: number;
  rowLimit?: number;
}

export function select(connection: DuckDBConnection, sql: string, parameters: Parameters = {}): Promise<Answer> {
  return read(connection, fill(sql, parameters));
}

async function read(connection: DuckDBConnection, sql: string, rowLimit = Infinity): Promise<Answer> {
  const reader = await (rowLimit < Infinity
    ? connection.streamAndReadUntil(sql, rowLimit + 1)
    : connection.runAndReadAll(sql));
  if (reader.currentRowCount > rowLimit) throw new Error(`it gave more than ${rowLimit} rows`);
  const columns = reader.deduplicatedColumnNames();
  // Only the result's own column types say which text is JSON. Those of its chunks do not.
  const types = reader.columnTypes();
  const toRecord = (row: DuckDBValue[]): Record<string, Json> =>
    Object.fromEntries(types.map((type, at) => [columns[at] ?? '', toJson(row[at] ?? null, type, toJson)] as const));
  return { columns, rows: reader.getRows().map(toRecord) };
}

const PLACEHOLDER = new RegExp(`${STRING_OR_COMMENT.source}|\\$([a-z]\\w*)\\b(?!\\$)`, 'gi');

/** Writes the values in as literals. DuckDB plans a prepared statement twice, and planning is most of a rule's time. */
export function fill(sql: string, parameters: Parameters): string {
  return sql.replace(PLACEHOLDER, (found, name: string | undefined) => {
    if (name === undefined) return found;
    const value = Object.hasOwn(parameters, name) ? parameters[name] : undefined;
    if (value === undefined) throw new Error(`${found} has no value`);
    return typeof value === 'string' ? quote(value) : `(${value})`;
  });
}

/** Runs SQL that a user wrote, on a sealed engine. */
export function guardedSelect(engine: Engine, sql: string, guards?: Guards): Promise<Answer> {
  return engine.withConnection(async (connection) => {
    await assertOneSelect(connection, sql);
    await connection.run('BEGIN TRANSACTION READ ONLY');
    return read(connection, sql, guards?.rowLimit);
  }, guards?.timeLimitMs);
}

/**
 * A read-only transaction still allows `CREATE TEMP TABLE`, and `PRAGMA` reports itself as a `SELECT`.
 * `json_serialize_sql` accepts neither.
 */
async function assertOneSelect(connection: DuckDBConnection, sql: string): Promise<void> {
  const { rows } = await select(
    connection,
    `SELECT tree->>'error_type' AS fault, tree->>'error_message' AS message,
            json_array_length(tree, '$.statements') AS statements
     FROM (SELECT json_serialize_sql($sql::VARCHAR) AS tree)`,
    { sql },
  );
  const { fault, message, statements } = rows[0] ?? {};
  if (fault === 'parser' && typeof message === 'string') throw new Error(message);
  if (statements !== 1) throw new Error('only a single SELECT statement is allowed');
}
