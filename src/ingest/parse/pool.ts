import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Piscina } from 'piscina';
import { packagePath } from '../../model/tool.js';
import type { Limits } from '../limits.js';
import type { Piece } from './pieces.js';
import parsePieces, { type Parsed, type Task } from './task.js';

/** One core is left for unpacking and loading. Past four parsers, that one is the bottleneck. */
export const DEFAULT_WORKERS = Math.min(availableParallelism() - 1, 4);

const BATCH_LENGTH = 2 ** 19;
/** Up to here, parsing takes less time than starting a thread. */
const LENGTH_BEFORE_THREADS = 4 * 2 ** 20;
const BATCHES_PER_WORKER = 4;

type Receiver = (parsed: Parsed) => Promise<void>;

interface Batch {
  receivers: Receiver[];
  results: Promise<Parsed[]>;
}

/** Parses pieces on worker threads, and hands the results over in the order that the pieces came in. */
export class ParserPool {
  readonly #workers: number;
  readonly #limits: Limits;
  readonly #inFlight: Batch[] = [];
  #threads: Piscina<Task, Parsed[]> | undefined;
  #pieces: Task['pieces'] = [];
  #receivers: Receiver[] = [];
  #batchLength = 0;
  #totalLength = 0;

  constructor(workers: number, limits: Limits) {
    this.#workers = workers;
    this.#limits = limits;
  }

  /** Waits while the workers are full, which holds back reading all the way to the file. */
  async parse(path: string, piece: Piece, receiver: Receiver): Promise<void> {
    this.#pieces.push({ path, ...piece });
    this.#receivers.push(receiver);
    this.#batchLength += piece.text.length;
    if (this.#batchLength < BATCH_LENGTH) return;
    await this.#dispatch();
    await this.#deliver(this.#threads ? this.#workers * BATCHES_PER_WORKER : 0);
  }

  async finish(): Promise<void> {
    await this.#dispatch();
    await this.#deliver(0);
  }

  async close(): Promise<void> {
    await this.#threads?.destroy();
  }

  async #dispatch(): Promise<void> {
    const task = { pieces: this.#pieces, limits: this.#limits };
    this.#totalLength += this.#batchLength;
    if (this.#workers > 0 && this.#totalLength > LENGTH_BEFORE_THREADS) this.#threads ??= await this.#start();
    const results = this.#threads?.run(task) ?? Promise.resolve(parsePieces(task));
    // A failure is met when the batch's turn comes, or not at all if the run ends first.
    results.catch(() => {});
    this.#inFlight.push({ receivers: this.#receivers, results });
    this.#pieces = [];
    this.#receivers = [];
    this.#batchLength = 0;
  }

  async #deliver(keep: number): Promise<void> {
    for (const { receivers, results } of this.#inFlight.splice(0, this.#inFlight.length - keep)) {
      for (const [index, parsed] of (await results).entries()) await receivers[index]?.(parsed);
    }
  }

  async #start(): Promise<Piscina<Task, Parsed[]>> {
    const { Piscina } = await import('piscina');
    return new Piscina({
      filename: pathToFileURL(packagePath('dist/ingest/parse/task.js')).href,
      minThreads: this.#workers,
      maxThreads: this.#workers,
      concurrentTasksPerWorker: BATCHES_PER_WORKER,
      execArgv: [],
      recordTiming: false,
    });
  }
}
