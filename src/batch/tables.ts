import { readFileSync } from 'node:fs';
import { mkdtemp, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Engine, type EngineOptions } from '../db/engine.js';
import { quote } from '../db/values.js';
import { packagePath } from '../model/tool.js';
import { TABLES, tablePath, workPath } from './folder.js';
import { literalPath } from './folder-query.js';
import type { Capture } from './job.js';
import { jsonLine } from './json-line.js';
import type { Failure } from './settle.js';
import { readRows } from './store.js';

/** How many captures' rows are written at a time. */
const RUN_LENGTH = 100;

export function sqlOf(name: string): string {
  return readFileSync(packagePath(`src/batch/sql/${name}.sql`), 'utf8');
}

/** Writes the Parquet tables afresh. Rows stream from file to file, so memory does not grow with the fleet. */
export async function writeTables(
  folder: string,
  captures: Capture[],
  failures: Failure[],
  options: EngineOptions,
): Promise<void> {
  const drafts = await mkdtemp(join(workPath(folder), 'tables-'));
  const staged = { captures: join(drafts, 'captures.jsonl'), failures: join(drafts, 'failures.jsonl') };
  await writeFile(staged.captures, linesOf(folder, captures), { signal: options.signal });
  await writeFile(staged.failures, failures.map(jsonLine).join(''));
  const engine = await Engine.start(options);
  try {
    await engine.run(`
      CREATE MACRO staged_captures() AS ${literalPath(staged.captures)};
      CREATE MACRO staged_failures() AS ${literalPath(staged.failures)};
      ${sqlOf('staged')}`);
    for (const table of TABLES) {
      const draft = quote(tablePath(drafts, table));
      await engine.run(`COPY (${sqlOf(`tables/${table}`)}) TO ${draft} (FORMAT parquet, COMPRESSION zstd)`);
    }
  } finally {
    await engine.close();
  }
  for (const table of TABLES) await rename(tablePath(drafts, table), tablePath(folder, table));
}

function* linesOf(folder: string, captures: Capture[]): Iterable<Buffer> {
  for (let start = 0; start < captures.length; start += RUN_LENGTH) {
    yield Buffer.concat(captures.slice(start, start + RUN_LENGTH).map((capture) => readRows(folder, capture)));
  }
}
