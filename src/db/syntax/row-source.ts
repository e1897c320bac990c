/** Works out from a query's shape which tables must have rows for it to give any. */
import { childrenOf, type SyntaxNode } from './tree.js';

/** What must not be empty. `{ every: [] }` always holds: the query may give a row from nothing. */
export type RowSource<Condition = string> =
  /** With `where`, one of its rows must meet that. */
  { table: string; where?: Condition } | { every: RowSource<Condition>[] } | { some: RowSource<Condition>[] };

export const ALWAYS: RowSource<never> = { every: [] };

/** What the syntax of a query does not say. */
export interface Known {
  /** Every function that is, or may expand to, an aggregate. */
  aggregates: ReadonlySet<string>;
  /** The macros that read a table. */
  subqueries: ReadonlySet<string>;
  /** By table, those on which a condition is worth trying by itself. */
  columns: ReadonlyMap<string, string[]>;
}

/** Each `where` lists conditions that must all hold. */
type Source = RowSource<SyntaxNode[]>;
type Ctes = ReadonlyMap<string, Source>;

export function rowSourceOf(query: SyntaxNode, known: Known): Source {
  const ofQuery = (node: SyntaxNode, outer: Ctes): Source => {
    const ctes = new Map(outer);
    for (const { key, value } of node.cte_map?.map ?? []) ctes.set(key.toLowerCase(), ofQuery(value.query_node, ctes));
    if (node.type === 'SET_OPERATION_NODE' && node.children?.length) {
      return { some: node.children.map((child) => ofQuery(child, ctes)) };
    }
    if (node.type !== 'SELECT_NODE' || !node.from_table || givesRowOfTotals(node, known.aggregates)) return ALWAYS;
    const conditions = partsOf(node.where_clause);
    const searched = conditions.flatMap(({ subquery_type: type, subquery }) =>
      subquery && (type === 'EXISTS' || type === 'ANY') ? ofQuery(subquery.node, ctes) : [],
    );
    return { every: [ofTable(node.from_table, ctes, conditions), ...searched] };
  };

  /** Every row that is taken from `node` meets the `conditions`. */
  const ofTable = (node: SyntaxNode, ctes: Ctes, conditions: SyntaxNode[]): Source => {
    const { type, left, right, subquery, join_type: join } = node;
    const table = (node.table_name ?? node.function?.function_name)?.toLowerCase();
    if (type === 'BASE_TABLE' && table && !node.schema_name) {
      const where = conditions.flatMap((condition) => aboutOnly(node, condition, known) ?? []);
      return ctes.get(table) ?? { table, ...(where.length > 0 && { where }) };
    }
    if (type === 'TABLE_FUNCTION' && table) return { table };
    if (type === 'SUBQUERY' && subquery) return ofQuery(subquery.node, ctes);
    if (type !== 'JOIN' || !left || !right || node.ref_type === 'POSITIONAL') return ALWAYS;
    if (join === 'LEFT' || join === 'ANTI') return ofTable(left, ctes, conditions);
    if (join !== 'INNER' && join !== 'SEMI') return { some: [ofTable(left, ctes, []), ofTable(right, ctes, [])] };
    const own = partsOf(node.condition);
    const all = [...conditions, ...own];
    // Outside its own condition, no name means a column of the right side of a semi join.
    return { every: [ofTable(left, ctes, all), ofTable(right, ctes, join === 'SEMI' ? own : all)] };
  };

  return ofQuery(query, new Map());
}

/** An aggregate that is not grouped gives one row even from none. */
function givesRowOfTotals(node: SyntaxNode, aggregates: ReadonlySet<string>): boolean {
  const { select_list: columns = [], group_sets: groups = [], having, qualify, modifiers = [] } = node;
  if (groups.length > 0) return groups.some((group) => group.length === 0);
  if (node.aggregate_handling === 'FORCE_AGGREGATES') {
    // GROUP BY ALL is sure to group only by a column of the source.
    const aliases = columns.map(({ alias }) => alias);
    return !columns.some(
      ({ type, column_names: path = [] }) => type === 'STAR' || (type === 'COLUMN_REF' && !aliases.includes(path[0])),
    );
  }
  // A window function has a type of its own, and leaves the rows as they are.
  const callsAggregate = (part: SyntaxNode): boolean =>
    (part.type === 'FUNCTION' && aggregates.has(part.function_name?.toLowerCase() ?? '')) ||
    childrenOf(part).some(callsAggregate);
  return Boolean(having) || [...columns, ...modifiers, qualify ?? {}].some(callsAggregate);
}

/** What `AND` joins. */
function partsOf(condition: SyntaxNode | undefined): SyntaxNode[] {
  return condition?.type === 'CONJUNCTION_AND' ? (condition.children ?? []).flatMap(partsOf) : [condition ?? []].flat();
}

/** The condition with its columns unqualified, if it reads nothing but the columns of one table in `FROM`. */
function aboutOnly(from: SyntaxNode, condition: SyntaxNode, known: Known): SyntaxNode | undefined {
  const { table_name: table = '', alias, column_name_alias: renamed } = from;
  const columns = known.columns.get(table.toLowerCase());
  if (!columns || renamed?.length) return undefined;
  const isOwn = (node: SyntaxNode): boolean => {
    const { type = '', function_name: name = '', schema, column_names: path } = node;
    if (!path) {
      // In `column.f()`, the column is taken for the function's schema.
      const readsMore = ['SUBQUERY', 'LAMBDA', 'STAR'].includes(type) || known.subqueries.has(name.toLowerCase());
      return !readsMore && ['', 'main'].includes(schema ?? '') && childrenOf(node).every(isOwn);
    }
    if (path.length > 1 && path.shift() !== (alias || table)) return false;
    return path.length === 1 && columns.includes(path[0] ?? '');
  };
  const copy = structuredClone(condition);
  return isOwn(copy) ? copy : undefined;
}
