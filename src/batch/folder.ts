/** The folder that a batch writes. docs/batch.md describes its format. */
import { mkdir, readdir, readFile, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { Engine } from '../db/engine.js';
import { select } from '../db/select.js';
import { quote } from '../db/values.js';
import { causeOf, InputError } from '../model/errors.js';
import { TOOL } from '../model/tool.js';
import { validate } from '../model/validate.js';

export const MARKER = 'gatherlens-batch.json';
export const TABLES = ['clusters', 'findings', 'rule_outcomes', 'failures'] as const;

const FORMAT_VERSION = 1;
const SPILL_FOLDER = "SELECT current_setting('temp_directory') AS path";
const Marker = v.object({ formatVersion: v.number(), settings: v.optional(v.string()) });

export const tablePath = (folder: string, table: string): string => join(folder, `${table}.parquet`);

/** Holds all that is temporary, so that whatever a killed process leaves is removed by the next batch to end. */
export const workPath = (folder: string): string => join(folder, '.work');

/**
 * `settings` is the digest of the settings of the folder's latest batch.
 *
 * @throws InputError unless this release can read and write the folder.
 */
export async function readMarker(folder: string): Promise<v.InferOutput<typeof Marker>> {
  try {
    const marker = validate(Marker, JSON.parse(await readFile(join(folder, MARKER), 'utf8')));
    if (marker.formatVersion > FORMAT_VERSION) {
      throw new Error(`a later release of ${TOOL.name} wrote it, in format ${marker.formatVersion}`);
    }
    return marker;
  } catch (cause) {
    throw new InputError(`cannot use ${folder} as a batch folder: ${causeOf(cause)}`, { cause });
  }
}

/** Makes or reopens a batch folder, and keeps other batches out of it while `work` runs. */
export async function withBatchFolder<T>(folder: string, settings: string, work: () => Promise<T>): Promise<T> {
  await mark(folder).catch((cause: unknown) => {
    throw new InputError(`cannot write to ${folder}: ${causeOf(cause)}`, { cause });
  });
  await readMarker(folder);
  const holder = await lock(folder);
  try {
    await writeMarker(folder, settings);
    await mkdir(workPath(folder), { recursive: true });
    return await work();
  } finally {
    await rm(workPath(folder), { recursive: true, force: true, maxRetries: 3 });
    await holder.close();
  }
}

async function mark(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const names = await readdir(folder);
  if (names.includes(MARKER)) return;
  // A draft of the marker is what a batch leaves when it is killed at once.
  if (names.some((name) => !name.startsWith(`${MARKER}.`) && name !== 'lost+found')) {
    throw new Error('it is neither empty nor a batch folder');
  }
  await writeMarker(folder);
}

function writeMarker(folder: string, settings?: string): Promise<void> {
  return writeFileAtomic(join(folder, MARKER), `${JSON.stringify({ formatVersion: FORMAT_VERSION, settings })}\n`);
}

/** Node cannot lock a file, but DuckDB locks a database, and the system frees that lock when its process dies. */
async function lock(folder: string): Promise<Engine> {
  const file = join(folder, '.lock');
  const engine = await Engine.start({ threads: 1 });
  const attach = (): Promise<void> => engine.run(`ATTACH ${quote(file)} AS held`);
  try {
    // It never spills, and a killed batch would leave the folder for that behind.
    const spill = await engine.withConnection((connection) => select(connection, SPILL_FOLDER));
    await rmdir(spill.rows[0]?.path as string);
    await attach().catch(async (error: unknown) => {
      if (/Conflicting lock/.test(causeOf(error))) throw new Error('another batch is writing to it');
      // The batch that was creating the file was killed.
      await rm(file, { force: true });
      await attach();
    });
    return engine;
  } catch (cause) {
    await engine.close();
    throw new InputError(`cannot write to ${folder}: ${causeOf(cause)}`, { cause });
  }
}
