import { appendFile, mkdtemp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { cannotWrite } from '../common/files.js';
import { Engine } from '../db/engine.js';
import type { EngineOptions } from '../db/settings.js';
import { quote } from '../db/values.js';
import { TABLES, tablePath, workPath } from './folder.js';
import type { Capture } from './job.js';
import { CAPTURE_TABLES, jsonLine, linesIn } from './rows.js';
import type { Failure } from './settle.js';
import { literalPath, sqlOf } from './sql.js';
import { readRows } from './store.js';

/** How many captures' rows are written at a time. */
const RUN_LENGTH = 500;

/** Writes the Parquet tables afresh. Rows stream from file to file, so memory does not grow with the fleet. */
export async function writeTables(
  folder: string,
  captures: Capture[],
  failures: Failure[],
  options: EngineOptions,
): Promise<void> {
  const drafts = await mkdtemp(join(workPath(folder), 'tables-')).catch(cannotWrite(`to ${folder}`));
  const unwritable = (table: string): ((cause: unknown) => never) => cannotWrite(tablePath(folder, table));
  const stage = (table: string, lines: Buffer): Promise<void> =>
    appendFile(join(drafts, `${table}.jsonl.gz`), lines).catch(unwritable(table));
  await stage('failures', gzipSync(failures.map(jsonLine).join('')));
  for (const table of CAPTURE_TABLES) await stage(table, gzipSync(''));
  let longestLine = 0;
  for (let start = 0; start < captures.length; start += RUN_LENGTH) {
    options.signal?.throwIfAborted();
    const run = captures.slice(start, start + RUN_LENGTH).map((capture) => linesIn(readRows(folder, capture)));
    longestLine = Math.max(longestLine, ...run.map(({ longest }) => longest));
    const linesFor = (index: number): Buffer => Buffer.concat(run.flatMap(({ members }) => members[index] ?? []));
    for (const [index, table] of CAPTURE_TABLES.entries()) await stage(table, linesFor(index));
  }
  // A line holds all the findings of a capture, and each thread parses whole lines in memory.
  const engine = await Engine.start({
    ...options,
    memoryLimit: `${512 + Math.ceil((40 * longestLine) / 1e6)}MB`,
    databaseThreads: 2,
  });
  try {
    await engine.run(`CREATE MACRO staged(name) AS ${literalPath(drafts)} || '/' || name || '.jsonl.gz'`);
    await engine.run(`CREATE MACRO longest_line() AS ${longestLine + 2 ** 20}`);
    await engine.run(sqlOf('added-columns'));
    for (const table of TABLES) {
      const draft = quote(tablePath(drafts, table));
      const copy = `COPY (${sqlOf(`tables/${table}`)}) TO ${draft} (FORMAT parquet, COMPRESSION zstd)`;
      await engine.run(copy).catch(unwritable(table));
    }
  } finally {
    await engine.close();
  }
  for (const table of TABLES) await rename(tablePath(drafts, table), tablePath(folder, table)).catch(unwritable(table));
}
