import type { Database } from './database.js';
import type { Member } from './schema.js';
import { fill, type Parameters, rowsIn } from './select.js';
import type { RowSource } from './syntax/row-source.js';

/** Rules that are given later add to these, so what they hold now proves nothing. */
const GROWING = ['log_candidates', 'log_hits', 'log_searches', 'message_hits'];

/** Conditions that will be tried in one scan of a table, and which of them some row meets. */
interface Scan {
  conditions: string[];
  met: Promise<unknown[]>;
}

/**
 * Tells that a built-in query can give no row, because a table that its rows must come from has none that meets its
 * conditions. Planning is most of what a query costs, so on a healthy cluster this saves most of the work. Tables are
 * tried in the order of the query, and each is created only if its own sources have rows.
 */
export class EmptyQueries {
  readonly #db: Database;
  /** By table and condition. */
  readonly #answers = new Map<string, Promise<boolean>>();
  /** By table, the scan that has not begun yet. */
  readonly #nextScans = new Map<string, Scan>();

  constructor(db: Database) {
    this.#db = db;
  }

  async has(sql: string, parameters: Parameters = {}): Promise<boolean> {
    return this.#isEmpty((await this.#db.outline(sql)).rowSource, parameters);
  }

  async #isEmpty(source: RowSource, parameters: Parameters): Promise<boolean> {
    if ('table' in source) {
      const member = this.#db.schema.find(source.table);
      if (!member || GROWING.includes(member.name)) return false;
      const key = `${member.name} ${fill(source.where ?? '', parameters)}`;
      const answer = this.#answers.get(key) ?? this.#lacksRow(member, source.where, parameters);
      this.#answers.set(key, answer);
      return answer;
    }
    if ('every' in source) {
      for (const part of source.every) if (await this.#isEmpty(part, parameters)) return true;
      return false;
    }
    for (const part of source.some) if (!(await this.#isEmpty(part, parameters))) return false;
    return true;
  }

  async #lacksRow(member: Member, where: string | undefined, parameters: Parameters): Promise<boolean> {
    const { name, type, query } = member;
    const db = this.#db;
    if (query !== undefined && !db.replacements.has(name) && (await this.has(query))) return true;
    // To look into a view would be to plan it twice.
    if (type !== 'TABLE') return false;
    await db.create([member]);
    const rows = db.rowCounts.get(name);
    if (rows === 0 || (rows && !where)) return rows === 0;
    if (where) await db.create(await db.usedBy(`SELECT ${where}`));
    return !(await this.#isMet(name, fill(where ?? 'true', parameters)));
  }

  async #isMet(table: string, condition: string): Promise<boolean> {
    const scan = this.#nextScans.get(table) ?? this.#queueScan(table);
    const index = scan.conditions.push(condition) - 1;
    // A condition may fail on a row that its query never reads. Then the queries themselves must tell.
    return scan.met.then(
      (met) => met[index] === true,
      () => true,
    );
  }

  /** It takes further conditions while it waits for its turn. */
  #queueScan(table: string): Scan {
    const conditions: string[] = [];
    const met = this.#db.engine.withSharedConnection(async (connection) => {
      this.#nextScans.delete(table);
      const columns = conditions.map((condition) => `bool_or(CASE WHEN ${condition} THEN true END)`);
      return rowsIn(await connection.run(`SELECT ${columns.join()} FROM ${table}`)).flat();
    });
    this.#nextScans.set(table, { conditions, met });
    return { conditions, met };
  }
}
