import type { Database } from './database.js';
import { Engine } from './engine.js';
import type { EngineOptions } from './settings.js';
import { type Answer, type Guards, guardedSelect, valuesOf } from './select.js';

const STORED_NAMES = `
  SELECT table_name FROM information_schema.tables
  UNION ALL SELECT function_name FROM duckdb_functions() WHERE NOT internal
  UNION ALL SELECT type_name FROM duckdb_types() WHERE NOT internal`;

/** Answers a user's queries from the tables of a saved file as they stand, as any DuckDB client would. */
export class SavedTables {
  readonly #file: string;
  readonly #options: EngineOptions;
  #opened: Promise<{ engine: Engine; names: Set<string> }> | undefined;

  constructor(file: string, options: EngineOptions) {
    this.#file = file;
    this.#options = options;
  }

  /** Nothing if the query needs one of `db`'s tables that is newer than the file. */
  async select(db: Database, sql: string, guards?: Guards): Promise<Answer | undefined> {
    const used = db.schema.named((await db.outline(sql)).names);
    const { engine, names } = await (this.#opened ??= this.#open());
    return used.every(({ name }) => names.has(name)) ? guardedSelect(engine, sql, guards) : undefined;
  }

  async close(): Promise<void> {
    await (await this.#opened?.catch(() => undefined))?.engine.close();
  }

  async #open(): Promise<{ engine: Engine; names: Set<string> }> {
    const engine = await Engine.start(this.#options, this.#file);
    try {
      await engine.expectLargeRows();
      await engine.seal();
      return { engine, names: new Set(await valuesOf(engine, STORED_NAMES)) };
    } catch (error) {
      await engine.close();
      throw error;
    }
  }
}
