import { jobsOption, positiveNumber } from './batch-options.js';
import { type Define, warn } from './command.js';

export const define: Define = (command, signal) => {
  command
    .description('Analyse the inputs that "gatherlens batch --queue" puts on a queue, until stopped.')
    .requiredOption('--queue <url>', 'the Redis or Valkey server, as in redis://host:6379')
    .addOption(jobsOption())
    .option('--stall-seconds <count>', "how long until a dead worker's jobs go to another", positiveNumber, 10)
    .action(async ({ queue, ...flags }: { queue: string; jobs: number; stallSeconds: number }) => {
      const { serveQueue } = await import('../batch/queue-worker.js');
      await serveQueue(queue, { ...flags, signal, onNotice: warn });
    });
};
