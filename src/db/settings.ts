/** How DuckDB is configured. */
import { availableParallelism } from 'node:os';
import { InputError } from '../common/errors.js';

export const DEFAULT_MEMORY_LIMIT = '512MB';

export interface EngineOptions {
  /** What DuckDB may hold before it spills to a temporary folder, such as `2GB`. */
  memoryLimit?: string;
  /** How many threads DuckDB uses. */
  databaseThreads?: number;
  signal?: AbortSignal;
}

export function memoryLimitOf({ memoryLimit = DEFAULT_MEMORY_LIMIT }: EngineOptions): string {
  if (/^\d+(\.\d+)? ?[MGT]i?B$/i.test(memoryLimit)) return memoryLimit;
  throw new InputError(`the memory limit must be a size such as 512MB or 2GB, not "${memoryLimit}"`);
}

export function bytesOf(size: string): number {
  const [, prefix = '', binary] = /([MGT])(I)?B$/.exec(size.toUpperCase()) ?? [];
  return Number.parseFloat(size) * (binary ? 1024 : 1000) ** ('MGT'.indexOf(prefix) + 2);
}

/**
 * Those of one statement, its caller included. Statements already run side by side, and a caller spins while it waits
 * for a helper, so on two cores a helper costs more than it gives.
 */
const DEFAULT_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);

/** Planning is over half of a rule's time, and on tables of a cluster's size these passes do not earn theirs back. */
const UNPROFITABLE_OPTIMIZERS = [
  'column_lifetime',
  'common_subplan',
  'compressed_materialization',
  'statistics_propagation',
];

/** Operators would merge the short vectors of padded tables again, and carry columns that nothing reads any more. */
export const LARGE_ROW_SETTINGS = `
  SET GLOBAL enable_caching_operators = false;
  SET GLOBAL disabled_optimizers = '${UNPROFITABLE_OPTIMIZERS.filter((name) => name !== 'column_lifetime').join()}'`;

export function settingsOf(options: EngineOptions, spillFolder: string, isReadOnly: boolean): Record<string, string> {
  return {
    access_mode: isReadOnly ? 'READ_ONLY' : 'READ_WRITE',
    // They read ahead in files, and an input's tables are in memory.
    async_threads: '0',
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    disabled_optimizers: UNPROFITABLE_OPTIMIZERS.join(),
    // A checkpoint would take the padding out of a saved file.
    max_vacuum_tasks: '0',
    memory_limit: memoryLimitOf(options),
    temp_directory: spillFolder,
    threads: String(options.databaseThreads ?? DEFAULT_THREADS),
  };
}
