import type { Progress } from '../model/progress.js';

/** Runs `work` with a progress bar on standard error, if that is a terminal. */
export async function withProgressBar<T>(work: (onProgress?: (progress: Progress) => void) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work();
  const [{ Subject, throttleTime }, { SingleBar }] = await Promise.all([import('rxjs'), import('cli-progress')]);
  const bar = new SingleBar({
    format: '{stage} {bar} {amount}',
    clearOnComplete: true,
    gracefulExit: false,
    linewrap: true,
  });
  const events = new Subject<Progress>();
  const subscription = events.pipe(throttleTime(100)).subscribe(({ stage, done, total }) => {
    const amount = total ? `${Math.floor((100 * done) / total)}%` : `${Math.round(done / 1e6)} MB`;
    bar.update(total ? done / total : 0, { stage, amount });
  });
  bar.start(1, 0, { stage: 'reading', amount: '' });
  try {
    return await work((progress) => events.next(progress));
  } finally {
    subscription.unsubscribe();
    bar.stop();
  }
}
