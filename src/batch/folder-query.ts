import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Engine } from '../db/engine.js';
import type { EngineOptions } from '../db/settings.js';
import { type Answer, explainFailedQuery, guardedSelect } from '../db/select.js';
import { parseSelect } from '../db/syntax/tree.js';
import { quote } from '../db/values.js';
import { causeOf, InputError } from '../common/errors.js';
import { joinWords } from '../common/wording.js';
import { readMarker, TABLES, tablePath } from './folder.js';
import { literalPath, sqlOf } from './sql.js';

/** An earlier release wrote these with fewer columns. Those read as NULL, so that one query suits every folder. */
const GROWN_TABLES = ['clusters', 'failures'];

/** Opens the tables of a batch folder on a sealed engine, which can read those four files and no other. */
export async function openBatchFolder(path: string, options: EngineOptions): Promise<Engine> {
  await readMarker(path);
  const fileOf = (table: string): string => tablePath(resolve(path), table);
  const files = TABLES.map(fileOf);
  if (!files.every((file) => existsSync(file))) {
    throw new InputError(`${path} has no tables yet; run its batch to the end first`);
  }
  const engine = await Engine.start(options);
  try {
    await engine.run(sqlOf('added-columns'));
    for (const table of TABLES) {
      const stored = `FROM read_parquet(${literalPath(fileOf(table))}, hive_partitioning = false)`;
      const noRows = `SELECT unnest(from_json('{}', to_json(added_to_${table}()))) WHERE false`;
      const added = GROWN_TABLES.includes(table) ? `UNION ALL BY NAME (${noRows})` : '';
      await engine.run(`CREATE VIEW ${table} AS ${stored} ${added}`);
    }
    await engine.run(`SET allowed_paths = [${[...files.map(quote), ...files.map(literalPath)].join(', ')}]`);
    await engine.seal();
    return engine;
  } catch (cause) {
    await engine.close();
    throw new InputError(`cannot open the tables of ${path}: ${causeOf(cause)}`, { cause });
  }
}

/** Runs a user's query over the tables of a batch folder. */
export async function queryBatchFolder(path: string, sql: string, options: EngineOptions): Promise<Answer> {
  const engine = await openBatchFolder(path, options);
  try {
    await parseSelect(engine, sql);
    return await guardedSelect(engine, sql);
  } catch (error) {
    options.signal?.throwIfAborted();
    const [, table] = /Table with name (.*) does not exist/.exec(causeOf(error)) ?? [];
    if (!table) return explainFailedQuery(error);
    const tables = joinWords([...TABLES], 'and');
    throw new InputError(
      `a batch folder has no table ${table}, only ${tables}; for a cluster's objects, query its dump`,
      { cause: error },
    );
  } finally {
    await engine.close();
  }
}
