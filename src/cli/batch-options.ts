/** Options that `batch` and `worker` share. */
import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';

export function positiveNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

export function jobsOption(): Option {
  return new Option('-j, --jobs <count>', 'how many worker processes to run')
    .argParser(positiveNumber)
    .default(availableParallelism(), 'one for each core');
}
