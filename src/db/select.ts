import type { DuckDBConnection } from '@duckdb/node-api';
import type { Json } from '../model/result.js';
import type { Engine } from './engine.js';
import { toJson } from './values.js';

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

export async function select(
  connection: DuckDBConnection,
  sql: string,
  parameters: Parameters = {},
  rowLimit = Infinity,
): Promise<Answer> {
  const statement = await connection.prepare(sql);
  try {
    for (let index = 1; index <= statement.parameterCount; index++) {
      const name = statement.parameterName(index);
      const value = parameters[name];
      if (value === undefined) throw new Error(`$${name} has no value`);
      statement.bind({ [name]: value });
    }
    const reader = await (rowLimit < Infinity ? statement.streamAndReadUntil(rowLimit + 1) : statement.runAndReadAll());
    if (reader.currentRowCount > rowLimit) throw new Error(`it gave more than ${rowLimit} rows`);
    const columns = reader.deduplicatedColumnNames();
    // Only the result's own column types say which text is JSON. Those of its chunks do not.
    const types = reader.columnTypes();
    const rows = reader
      .getRows()
      .map((row) =>
        Object.fromEntries(
          types.map((type, at): [string, Json] => [columns[at] ?? '', toJson(row[at] ?? null, type, toJson)]),
        ),
      );
    return { columns, rows };
  } finally {
    statement.destroySync();
  }
}

/** Runs SQL that a user wrote, on a sealed engine. */
export function guardedSelect(engine: Engine, sql: string, parameters?: Parameters, guards?: Guards): Promise<Answer> {
  return engine.withConnection(async (connection) => {
    await assertOneSelect(connection, sql);
    await connection.run('BEGIN TRANSACTION READ ONLY');
    return select(connection, sql, parameters, guards?.rowLimit);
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
