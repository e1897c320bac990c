/** What the database needs to know of a query before it runs. The build works that out for every built-in one. */
import { buildCache } from '../../common/build-cache.js';
import type { Engine } from '../engine.js';
import { type References, referencesOf } from './references.js';
import { ALWAYS, type Known, type RowSource, rowSourceOf } from './row-source.js';
import { conditionText, parseSelect, type SyntaxNode } from './tree.js';

export interface Outline extends References {
  rowSource: RowSource;
  /** It ends with `ORDER BY`. */
  isOrdered: boolean;
  /** For a built-in table or view, a query of no rows with the same columns. */
  withoutRows?: string;
}

export const BUILT_OUTLINES = buildCache<Outline>('sql-outlines');

/** Throws unless the text is a single `SELECT`. Without `known`, no query is known to be empty. */
export async function outlineOf(engine: Engine, sql: string, known?: Known): Promise<Outline> {
  const query = await parseSelect(engine, sql);
  return {
    ...referencesOf(query),
    rowSource: known ? await withTexts(engine, rowSourceOf(query, known)) : ALWAYS,
    isOrdered: query.modifiers?.some(({ type }) => type === 'ORDER_MODIFIER') ?? false,
  };
}

async function withTexts(engine: Engine, source: RowSource<SyntaxNode[]>): Promise<RowSource> {
  if ('table' in source) return { ...source, where: source.where && (await conditionText(engine, source.where)) };
  const parts = await Promise.all(
    ('every' in source ? source.every : source.some).map((part) => withTexts(engine, part)),
  );
  const [only, second] = parts;
  if (only && !second) return only;
  return 'every' in source ? { every: parts } : { some: parts };
}
