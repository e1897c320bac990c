import { type LoadOptions, withCluster } from './analyze.js';
import type { Engine } from './db/engine.js';
import { commentTables } from './db/reference.js';
import { isDatabaseFile, openSavedDatabase } from './db/saved.js';
import { type Answer, guardedSelect } from './db/select.js';
import { isBatchFolder, openBatchFolder } from './batch/folder-query.js';
import { causeOf, InputError } from './model/errors.js';
import type { Problem } from './model/result.js';

export type QueryOptions = Omit<LoadOptions, 'db'>;

export interface QueryAnswer extends Answer {
  /** What could not be read from a dump, and so is missing from the tables. */
  problems: Problem[];
}

/** Runs one `SELECT` over a dump, a file saved with `db`, or a batch folder. */
export async function query(
  inputs: string | readonly string[],
  sql: string,
  options: QueryOptions = {},
): Promise<QueryAnswer> {
  const paths = [inputs].flat();
  const failed = (cause: unknown): never => {
    options.signal?.throwIfAborted();
    throw new InputError(`the query failed: ${causeOf(cause)}`, { cause });
  };
  const stored = paths.length === 1 ? await openStored(paths[0] ?? '', options) : undefined;
  if (stored) {
    try {
      return { ...(await guardedSelect(stored, sql).catch(failed)), problems: [] };
    } finally {
      await stored.close();
    }
  }
  return withCluster(paths, options, async (db, { problems }) => {
    if (/\bcomment\b/i.test(sql)) await commentTables(db);
    return { ...(await db.guardedSelect(sql).catch(failed)), problems };
  });
}

async function openStored(path: string, options: QueryOptions): Promise<Engine | undefined> {
  const open = ((await isDatabaseFile(path)) && openSavedDatabase) || ((await isBatchFolder(path)) && openBatchFolder);
  if (!open) return undefined;
  if (options.targetVersion || options.admissionConfig) {
    throw new InputError(`${path} is already analysed; a target version or admission configuration cannot change it`);
  }
  return open(path, options);
}
