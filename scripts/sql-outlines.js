/** Has DuckDB describe the built-in SQL: what each query uses, and when it can give no row. */
import { outlineOf } from '../dist/db/syntax/outline.js';

/** With DuckDB's own macros that call one, such as `geomean`. */
const AGGREGATES = `
  WITH RECURSIVE
  functions AS (SELECT DISTINCT function_name AS name, function_type AS type, macro_definition FROM duckdb_functions()),
  aggregates AS (
    SELECT name FROM functions WHERE type = 'aggregate'
    UNION
    SELECT functions.name
    FROM functions
    JOIN aggregates ON list_contains(regexp_extract_all(macro_definition, '(\\w+)"?\\(', 1), aggregates.name)
  )
  FROM aggregates`;

/** A condition that parses JSON is no cheaper to try than its query. */
const COLUMNS = `
  SELECT table_name, list(column_name) FILTER (data_type <> 'JSON'),
    string_agg(format('NULL::{} AS "{}"', data_type, column_name), ', ' ORDER BY column_index)
  FROM duckdb_columns()
  WHERE NOT internal
  GROUP BY table_name`;

const conditionsIn = (source) =>
  (source.every ?? source.some)?.flatMap(conditionsIn) ?? (source.where ? [source.where] : []);

/** By the text of each query. Each user has a `path`, its `queries`, and its own `member` if it is a definition. */
export async function outlinesOf(db, users) {
  const { engine, schema } = db;
  const rowsOf = async (sql) => (await engine.withConnection((connection) => connection.runAndReadAll(sql))).getRows();
  const aggregates = new Set((await rowsOf(AGGREGATES)).flat());
  const subqueries = new Set();
  await db.create(schema.members);
  const relations = await rowsOf(COLUMNS);

  const addMacro = async (macro) => {
    const { names } = await db.outline(macro.query);
    const uses = schema.named(names, macro);
    for (const used of uses.filter(({ type }) => type === 'MACRO')) await addMacro(used);
    if (names.some((name) => aggregates.has(name))) aggregates.add(macro.name);
    if (uses.some(({ name, type }) => ['TABLE', 'VIEW'].includes(type) || subqueries.has(name)))
      subqueries.add(macro.name);
  };
  for (const macro of schema.members.filter(({ type }) => type === 'MACRO')) await addMacro(macro);

  const tables = relations.filter(([name]) => schema.find(name).type === 'TABLE');
  const columns = new Map(tables.map(([name, { items }]) => [name, items]));
  const outlines = new Map();
  const add = async (sql, known) => {
    const outline = await outlineOf(engine, sql, known);
    outlines.set(sql, outline);
    for (const condition of conditionsIn(outline.rowSource)) await add(`SELECT ${condition}`);
  };
  await Promise.all(
    users.map(async ({ path, member, queries }) => {
      // In a macro, a name may be that of a parameter.
      const known = { aggregates, subqueries, columns: member?.type === 'MACRO' ? new Map() : columns };
      for (const sql of queries) {
        await add(sql, known).catch((cause) => Promise.reject(new Error(`${path}: ${cause.message}`)));
      }
    }),
  );
  for (const [name, , nulls] of relations) {
    const outline = outlines.get(schema.find(name).query);
    if (outline) await add((outline.withoutRows = `SELECT ${nulls} WHERE false`));
  }
  return outlines;
}
