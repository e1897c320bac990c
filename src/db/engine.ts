import { rm } from 'node:fs/promises';
import type { DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';
import pLimit from 'p-limit';
import { makeTempFolder } from '../common/files.js';
import type { Definition } from './definitions.js';
import { driver } from './driver.js';
import { paddedDefinition, paddedInsert } from './padding.js';
import { bytesOf, type EngineOptions, LARGE_ROW_SETTINGS, memoryLimitOf, settingsOf } from './settings.js';
import { explainShortage, OutOfMemoryError } from './shortage.js';

/** Each running statement holds one of Node's four I/O threads, and its own share of the memory limit. */
const MOST_STATEMENTS = 3;

/** One DuckDB instance: its settings, its private spill folder, and statements that stop when the signal fires. */
export class Engine {
  /** The memory limit. */
  readonly memoryBytes: number;
  readonly #create: () => Promise<DuckDBInstance>;
  readonly #spillFolder: string;
  readonly #signal: AbortSignal | undefined;
  readonly #inTurn = pLimit(MOST_STATEMENTS);
  readonly #pending = new Set<Promise<unknown>>();
  readonly #idle: DuckDBConnection[] = [];
  #instance: Promise<DuckDBInstance> | undefined;
  #hasLargeRows = false;

  private constructor(
    create: () => Promise<DuckDBInstance>,
    spillFolder: string,
    memoryBytes: number,
    signal?: AbortSignal,
  ) {
    this.memoryBytes = memoryBytes;
    this.#create = create;
    this.#spillFolder = spillFolder;
    this.#signal = signal;
  }

  /**
   * An empty database in memory, or `file`, read-only. DuckDB loads with the first connection, by when an input's
   * parser threads are at work on another core.
   */
  static async start(options: EngineOptions, file?: string): Promise<Engine> {
    const memoryBytes = bytesOf(memoryLimitOf(options));
    const spillFolder = await makeTempFolder();
    const settings = settingsOf(options, spillFolder, file !== undefined);
    return new Engine(
      () => driver().DuckDBInstance.create(file ?? ':memory:', settings),
      spillFolder,
      memoryBytes,
      options.signal,
    );
  }

  /** A connection for the caller to keep, and to close. */
  async connect(): Promise<DuckDBConnection> {
    return (await (this.#instance ??= this.#create())).connect();
  }

  /** Runs `work` on a connection of its own, once there is room for another statement. */
  withConnection<T>(work: (connection: DuckDBConnection) => Promise<T>, timeLimitMs?: number): Promise<T> {
    return this.#inTurnOn(
      () => this.connect(),
      (connection) => connection.closeSync(),
      work,
      timeLimitMs,
    );
  }

  /** The same, for work that leaves no setting or transaction behind. To connect costs as much as a short statement. */
  withSharedConnection<T>(work: (connection: DuckDBConnection) => Promise<T>): Promise<T> {
    return this.#inTurnOn(
      async () => this.#idle.pop() ?? this.connect(),
      (connection) => this.#idle.push(connection),
      work,
    );
  }

  /**
   * The same, for work that can be repeated. If it runs out of memory, a statement beside it may have taken that, so it
   * is tried once more with none beside it.
   */
  async withSecondTry<T>(work: (connection: DuckDBConnection) => Promise<T>): Promise<T> {
    try {
      return await this.withSharedConnection(work);
    } catch (error) {
      if (!(error instanceof OutOfMemoryError)) throw error;
      // Turns are given in order, so these hold all the others by the time that it runs.
      for (let held = 1; held < MOST_STATEMENTS; held++) void this.#inTurn(() => alone.catch(() => {}));
      const alone: Promise<T> = this.withSharedConnection(work);
      return await alone.catch(() => {
        this.#signal?.throwIfAborted();
        throw error;
      });
    }
  }

  /** Like `withConnection`, on a connection that the caller keeps. */
  onConnection<T>(kept: DuckDBConnection, work: () => Promise<T>): Promise<T> {
    return this.#inTurnOn(
      async () => kept,
      () => {},
      work,
    );
  }

  #inTurnOn<T>(
    take: () => Promise<DuckDBConnection>,
    release: (connection: DuckDBConnection) => void,
    work: (connection: DuckDBConnection) => Promise<T>,
    timeLimitMs?: number,
  ): Promise<T> {
    const task = this.#inTurn(async () => {
      this.#signal?.throwIfAborted();
      const connection = await take();
      const deadline = performance.now() + (timeLimitMs ?? Infinity);
      // Polled, because an interrupt that arrives between two statements is forgotten.
      const watch = setInterval(() => {
        if (this.#signal?.aborted || performance.now() > deadline) connection.interrupt();
      }, 50);
      try {
        return await work(connection);
      } catch (error) {
        this.#signal?.throwIfAborted();
        throw performance.now() > deadline
          ? new Error(`it ran past the limit of ${Number(timeLimitMs) / 1000} s`)
          : explainShortage(error);
      } finally {
        clearInterval(watch);
        release(connection);
      }
    }).finally(() => this.#pending.delete(task));
    this.#pending.add(task);
    return task;
  }

  async run(sql: string): Promise<void> {
    await this.withConnection((connection) => connection.run(sql));
  }

  /** From here on tables are padded, and plans keep large values out of memory. That costs time, so it is asked for. */
  async expectLargeRows(): Promise<void> {
    this.#hasLargeRows = true;
    await this.run(LARGE_ROW_SETTINGS);
  }

  /** What creates a table, view, macro or type in this database. */
  statementFor(definition: Definition): string {
    return this.#hasLargeRows ? paddedDefinition(definition, this.memoryBytes) : definition.sql;
  }

  /** Copies everything into an attached, empty database. */
  async copyTo(database: string): Promise<void> {
    if (!this.#hasLargeRows) return this.run(`COPY FROM DATABASE memory TO ${database}`);
    await this.run(`COPY FROM DATABASE memory TO ${database} (SCHEMA)`);
    const tables = await this.withConnection((connection) =>
      connection.runAndReadAll(`SELECT table_name FROM duckdb_tables() WHERE database_name = 'memory'`),
    );
    for (const table of tables.getRows().map(String)) {
      await this.run(paddedInsert(`${database}.${table}`, `FROM memory.${table}`, this.memoryBytes));
    }
  }

  /** From here on no statement can touch a file or change a setting. */
  async seal(): Promise<void> {
    await this.run(`SET GLOBAL TimeZone = 'UTC'; SET enable_external_access = false; SET lock_configuration = true`);
  }

  async close(): Promise<void> {
    while (this.#pending.size > 0) await Promise.allSettled(this.#pending);
    for (const connection of this.#idle.splice(0)) connection.closeSync();
    (await this.#instance?.catch(() => undefined))?.closeSync();
    await rm(this.#spillFolder, { recursive: true, force: true });
  }
}
