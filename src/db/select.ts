import type {
  DuckDBConnection,
  DuckDBMaterializedResult,
  DuckDBResult,
  DuckDBResultReader,
  DuckDBValue,
} from '@duckdb/node-api';
import { causeOf, InputError } from '../common/errors.js';
import type { Json } from '../model/result.js';
import type { Engine } from './engine.js';
import { quote, toJson } from './values.js';

/** Values for `$name` placeholders. Those that a statement does not use are ignored. */
export type Parameters = Record<string, string | number | boolean | null>;

export interface Answer {
  columns: string[];
  rows: Record<string, Json>[];
  /** There were more rows than were asked for. */
  isCut?: true;
}

export interface Guards {
  timeLimitMs?: number;
  /** More rows than this are an error. */
  rowLimit?: number;
  /** More rows than this are left out. */
  keptRows?: number;
}

export function select(connection: DuckDBConnection, sql: string, parameters: Parameters = {}): Promise<Answer> {
  return read(connection, fill(sql, parameters));
}

async function read(connection: DuckDBConnection, sql: string, guards: Guards = {}): Promise<Answer> {
  const { rowLimit = Infinity, keptRows = rowLimit } = guards;
  if (keptRows === Infinity) {
    const result = await connection.run(sql);
    return { columns: result.deduplicatedColumnNames(), rows: rowsIn(result).map(recordMaker(result)) };
  }
  const reader = await connection.streamAndReadUntil(sql, keptRows + 1);
  if (reader.currentRowCount > rowLimit) throw new Error(`it gave more than ${rowLimit} rows`);
  const rows = reader.getRows().slice(0, keptRows).map(recordMaker(reader));
  return { columns: reader.deduplicatedColumnNames(), rows, ...(reader.currentRowCount > keptRows && { isCut: true }) };
}

/** For a result that is not streamed. The driver's own way goes to another thread and back for each chunk. */
export function rowsIn(result: DuckDBMaterializedResult): DuckDBValue[][] {
  return Array.from({ length: result.chunkCount }, (_, index) => result.getChunk(index).getRows()).flat();
}

/** Only the result's own column types say which text is JSON. Those of its chunks do not. */
function recordMaker(result: DuckDBResult | DuckDBResultReader): (row: DuckDBValue[]) => Record<string, Json> {
  const [columns, types] = [result.deduplicatedColumnNames(), result.columnTypes()];
  return (row) =>
    Object.fromEntries(types.map((type, at) => [columns[at] ?? '', toJson(row[at] ?? null, type, toJson)] as const));
}

/** The rows of one of this project's own queries, up to 2,048 at a time. What it reads must exist. */
export async function* streamRows<T>(engine: Engine, sql: string): AsyncIterable<T[]> {
  const connection = await engine.connect();
  try {
    yield* rowsOf<T>(await connection.stream(sql));
  } finally {
    connection.closeSync();
  }
}

export async function* rowsOf<T>(result: DuckDBResult): AsyncIterable<T[]> {
  for await (const chunk of result) yield chunk.getRows().map(recordMaker(result)) as T[];
}

/** Or else a string or a comment, in which there is none. */
const PLACEHOLDER = /'[^']*'|--.*|\/\*[^]*?\*\/|\$([a-z]\w*)\b(?!\$)/gi;

/** Writes the values in as literals. DuckDB plans a prepared statement twice, and planning is most of a rule's time. */
export function fill(sql: string, parameters: Parameters): string {
  return sql.replace(PLACEHOLDER, (found, name: string | undefined) => {
    if (name === undefined) return found;
    const value = Object.hasOwn(parameters, name) ? parameters[name] : undefined;
    if (value === undefined) throw new Error(`${found} has no value`);
    return typeof value === 'string' ? quote(value) : `(${value})`;
  });
}

/** Runs SQL that a user wrote, on a sealed engine. `parseSelect` must have accepted it. `setUp` is our own. */
export function guardedSelect(engine: Engine, sql: string, guards?: Guards, setUp?: string): Promise<Answer> {
  return engine.withConnection(async (connection) => {
    if (setUp) await connection.run(setUp);
    await connection.run('BEGIN TRANSACTION READ ONLY');
    return read(connection, sql, guards);
  }, guards?.timeLimitMs);
}

/** Throws a user's failed query as wrong usage. */
export function explainFailedQuery(cause: unknown): never {
  throw new InputError(`the query failed: ${causeOf(cause)}${hintFor(String(cause))}`, { cause });
}

/** DuckDB's own guess at a table is no use, as it knows only those that have been created so far. */
function hintFor(error: string): string {
  if (/Table with name .* does not exist/.test(error)) return ' "SHOW TABLES" lists the tables.';
  const [, columns] = /^Candidate bindings: (.+)$/m.exec(error) ?? [];
  return columns ? ` The nearest columns are ${columns}.` : '';
}

/** The values of a query of one column, as text. */
export async function valuesOf(engine: Engine, sql: string): Promise<string[]> {
  const { rows } = await engine.withConnection((connection) => select(connection, sql));
  return rows.flatMap((row) => Object.values(row).map(String));
}
