import { existsSync } from 'node:fs';
import type { AnalyzeOptions } from '../cluster/open.js';
import { InputError } from '../common/errors.js';
import { libraryOptions, type SharedFlags } from './options.js';
import { withProgressBar } from './progress.js';

export const isMissing = (input: string): boolean => input !== '-' && !existsSync(input);

/** Runs work that loads one cluster's inputs, with the library's options for the flags and a progress bar. */
export function loading<T>(
  inputs: string[],
  flags: SharedFlags,
  signal: AbortSignal,
  work: (options: AnalyzeOptions) => Promise<T>,
): Promise<T> {
  return withProgressBar((onProgress) => work({ ...libraryOptions(flags), signal, onProgress })).catch(
    (error: unknown) => explainBatchFolder(error, inputs),
  );
}

/** A batch folder is easily given to a command for one cluster, and "no dump" would not say what to do. */
export async function explainBatchFolder(error: unknown, inputs: string[]): Promise<never> {
  const folder = error instanceof InputError && inputs.find((await import('../batch/folder.js')).isBatchFolder);
  if (!folder) throw error;
  throw new InputError(
    `${folder} is a batch folder: "gatherlens query" reads it, and this command takes one of its dumps`,
  );
}
