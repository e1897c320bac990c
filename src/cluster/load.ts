/** Gets the facts of one cluster into a sealed database, from a dump or from a file saved with `db`. */
import { InputError } from '../common/errors.js';
import { Database } from '../db/database.js';
import type { EngineOptions } from '../db/settings.js';
import { keepLogsCompressed, leaveOutLogs, mayReadLogs } from '../db/kept-logs.js';
import { isDatabaseFile, saveDatabase } from '../db/saved.js';
import { attachSavedFacts } from '../db/saved-facts.js';
import { SavedTables } from '../db/saved-tables.js';
import { type IngestOptions, ingest, optionRows } from '../ingest/ingest.js';
import type { Input, Problem } from '../model/result.js';
import { CPU_SEARCH } from '../risks/cpu-search.js';
import type { Catalogue } from '../rules/engine/catalogue.js';
import { searchesOf } from '../rules/engine/patterns/pattern.js';
import { PatternMatcher } from './patterns.js';

export interface LoadOptions extends IngestOptions, EngineOptions {
  /** Also save the tables to this DuckDB file. */
  db?: string;
  /**
   * Store the lines of the logs, for `log_lines`, `audit_events` and patterns that are given later. `openCluster` and
   * `db` do by default, and the other functions only if their SQL reads them.
   */
  keepLogs?: boolean;
}

export interface Loaded {
  db: Database;
  input: Input;
  patterns: PatternMatcher;
  /** For a saved file whose tables no option has outdated. */
  saved?: SavedTables;
}

const INPUT = `
  SELECT
    (SELECT coalesce(list(input_problems ORDER BY path, message), []) FROM input_problems) AS problems,
    (SELECT coalesce(list(name ORDER BY name), []) FROM input_layouts) AS layouts`;

export async function load(catalogue: Catalogue, inputs: readonly string[], options: LoadOptions): Promise<Loaded> {
  const file = await savedFileIn(inputs, options);
  const db = await Database.open(catalogue.schema, options);
  try {
    const loaded = file ? await fromSavedFile(db, file, options) : await fromDump(db, catalogue, inputs, options);
    await db.engine.seal();
    return loaded;
  } catch (error) {
    await db.close();
    options.signal?.throwIfAborted();
    throw error;
  }
}

async function savedFileIn(inputs: readonly string[], { db, root }: LoadOptions): Promise<string | undefined> {
  for (const input of inputs) {
    if (!(await isDatabaseFile(input))) continue;
    if (inputs.length > 1) throw new InputError(`${input} was saved by --db, and takes no other input beside it`);
    if (db) throw new InputError(`${input} was saved by --db already; copy it to get another`);
    if (root?.length) throw new InputError(`${input} was saved by --db, and holds one cluster; leave out --root`);
    return input;
  }
  return undefined;
}

async function fromDump(
  db: Database,
  catalogue: Catalogue,
  inputs: readonly string[],
  options: LoadOptions,
): Promise<Loaded> {
  const keepLogs = options.keepLogs ?? (Boolean(options.db) || catalogue.packs.some(readsLogs));
  if (keepLogs) keepLogsCompressed(db);
  else leaveOutLogs(db);
  const searches = [...searchesOf(catalogue.rules.flatMap(({ patterns }) => patterns)), CPU_SEARCH];
  const input = await ingest(db, inputs, { ...options, keepLogs, searches });
  const patterns = new PatternMatcher(db);
  if (options.db) {
    await patterns.match(catalogue.rules);
    await saveDatabase(db, options.db);
  }
  return { db, input, patterns };
}

function readsLogs({ isBuiltIn, rules, schema }: Catalogue['packs'][number]): boolean {
  return !isBuiltIn && [...rules, ...schema.members].some(({ sql }) => mayReadLogs(sql));
}

async function fromSavedFile(db: Database, file: string, options: LoadOptions): Promise<Loaded> {
  const changes = await optionRows(options);
  await attachSavedFacts(db, file, changes);
  const [{ problems = [], layouts = [] } = {}] = await db.select<{ problems?: Problem[]; layouts?: string[] }>(INPUT);
  const isChanged = Object.values(changes).some((rows) => rows.length > 0);
  return {
    db,
    input: { complete: problems.length === 0, problems, layouts },
    patterns: new PatternMatcher(db),
    saved: isChanged ? undefined : new SavedTables(file, options),
  };
}
