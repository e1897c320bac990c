/** A thread that ends a worker process whose parent has died, even when the main thread is too busy to notice. */
import { workerData as parentPid } from 'node:worker_threads';

setInterval(() => {
  if (process.ppid !== parentPid) process.kill(process.pid, 'SIGKILL');
}, 500);
