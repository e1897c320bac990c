/** DuckDB's syntax tree of a `SELECT`, as far as it is read here. */
import type { Engine } from '../engine.js';
import { select, valuesOf } from '../select.js';
import { quote } from '../values.js';

/** A query, a table in `FROM` or an expression. `type` says which, and so which fields it has. */
export interface SyntaxNode {
  type?: string;
  alias?: string;

  cte_map?: { map?: { key: string; value: { query_node: SyntaxNode } }[] };
  modifiers?: SyntaxNode[];
  select_list?: SyntaxNode[];
  from_table?: SyntaxNode;
  where_clause?: SyntaxNode;
  group_sets?: number[][];
  aggregate_handling?: string;
  having?: SyntaxNode;
  qualify?: SyntaxNode;
  setop_type?: string;
  cte_name?: string;

  table_name?: string;
  schema_name?: string;
  column_name_alias?: string[];
  join_type?: string;
  ref_type?: string;
  condition?: SyntaxNode;
  subquery?: { node: SyntaxNode };
  subquery_type?: string;
  function?: SyntaxNode;

  function_name?: string;
  schema?: string;
  type_name?: string;
  column_names?: string[];
  literal?: { kind: string; text?: string };
  left?: SyntaxNode;
  right?: SyntaxNode;
  children?: SyntaxNode[];
}

interface Parsed {
  error_type?: string;
  error_message?: string;
  statements?: { node: SyntaxNode }[];
}

/**
 * Throws unless the text is a single `SELECT`. That makes it the guard on users' SQL: a read-only transaction still
 * allows `CREATE TEMP TABLE`, and a prepared `PRAGMA` reports itself as a `SELECT`.
 */
export async function parseSelect(engine: Engine, sql: string): Promise<SyntaxNode> {
  const { rows } = await engine.withSecondTry((connection) =>
    select(connection, 'SELECT json_serialize_sql($sql::VARCHAR, skip_null := true) AS parsed', { sql }),
  );
  const { error_type, error_message, statements = [] } = (rows[0]?.parsed ?? {}) as Parsed;
  if (error_type === 'parser') throw new Error(error_message);
  const [first, second] = statements;
  if (!first || second) throw new Error('only a single SELECT statement is allowed');
  return first.node;
}

/** The SQL of a condition that holds when all of these do. */
export async function conditionText(engine: Engine, conditions: SyntaxNode[]): Promise<string> {
  const all = { class: 'CONJUNCTION', type: 'CONJUNCTION_AND', children: conditions };
  const node = {
    ...(await parseSelect(engine, 'SELECT 1')),
    select_list: [conditions.length > 1 ? all : conditions[0]],
  };
  // An unknown position is 2^64 - 1, which JavaScript has rounded.
  const tree = JSON.stringify({ statements: [{ node }] }, (key, value: unknown) =>
    key.startsWith('query_location') ? undefined : value,
  );
  const [sql = ''] = await valuesOf(engine, `SELECT json_deserialize_sql(${quote(tree)})`);
  return sql.slice('SELECT '.length);
}

/** The nodes directly below one, or in a list. */
export function childrenOf(node: object): SyntaxNode[] {
  return Object.values(node).filter((child: unknown): child is SyntaxNode => typeof child === 'object' && !!child);
}
