import { basename } from 'node:path';
import { causeOf } from '../common/errors.js';
import { EmptyQueries } from './empty-queries.js';
import { Engine } from './engine.js';
import type { EngineOptions } from './settings.js';
import type { Member, Schema } from './schema.js';
import { type Answer, fill, type Guards, guardedSelect, type Parameters, select } from './select.js';
import { BUILT_OUTLINES, type Outline, outlineOf } from './syntax/outline.js';

/** One cluster's tables. Each is created when a statement first needs it, so a rule that never runs costs nothing. */
export class Database {
  readonly engine: Engine;
  readonly schema: Schema;
  /** By name, statements that take the place of built-in definitions. They need nothing else. */
  readonly replacements = new Map<string, string>();
  readonly emptyQueries = new EmptyQueries(this);
  /** By name, for the built-in tables whose size is known. */
  readonly rowCounts = new Map<string, number>();
  readonly #outlines = new Map<string, Promise<Outline>>();
  /** By schema and name. */
  readonly #created = new Map<string, Promise<void>>();

  private constructor(engine: Engine, schema: Schema) {
    this.engine = engine;
    this.schema = schema;
  }

  static async open(schema: Schema, options: EngineOptions = {}): Promise<Database> {
    return new Database(await Engine.start(options), schema);
  }

  /** Throws unless the text is a single `SELECT`. */
  async outline(sql: string): Promise<Outline> {
    const outline = BUILT_OUTLINES.get(sql) ?? this.#outlines.get(sql);
    if (outline) return outline;
    const parsing = outlineOf(this.engine, sql);
    this.#outlines.set(sql, parsing);
    return parsing;
  }

  /** Runs one of this project's own queries, after `setUp` on its connection. The caller vouches for its rows' shape. */
  async select<T>(sql: string, parameters?: Parameters, setUp?: string): Promise<T[]> {
    await this.create(this.schema.named((await this.outline(sql)).names));
    const { rows } = await this.engine.withSecondTry(async (connection) => {
      if (setUp) await connection.run(setUp);
      return select(connection, sql, parameters);
    });
    return rows as T[];
  }

  /** Runs a user's query, which sees the tables of `schema` first. */
  async guardedSelect(
    template: string,
    parameters?: Parameters,
    guards?: Guards,
    schema = this.schema,
    setUp?: string,
  ): Promise<Answer> {
    const sql = parameters ? fill(template, parameters) : template;
    const used = await this.usedBy(sql, schema);
    await this.create(used, guards);
    const inPack = used.some((member) => member.schema.parent) && `SET search_path = '${schema.name},main'`;
    return guardedSelect(this.engine, sql, guards, [inPack, setUp].filter(Boolean).join(';'));
  }

  /** What a user's query needs, or a user's definition. */
  async usedBy(sql: string, schema = this.schema, within?: Member): Promise<Member[]> {
    const { names, readsCatalogue } = await this.outline(sql);
    // A built-in macro may read a relation that its caller names. Among all the members it would wait for itself.
    if (within && !within.schema.parent) return schema.named(names, within);
    const all = within ? this.schema.members : [...this.schema.members, ...schema.members];
    return [...(readsCatalogue ? all : []), ...schema.named(names, within)];
  }

  /** Whether one of this project's own queries reads any of these tables, through others too. */
  async reads(sql: string, tables: string[]): Promise<boolean> {
    const used = new Set(this.schema.named((await this.outline(sql)).names));
    for (const member of used) for (const need of await this.#needsOf(member)) used.add(need);
    return [...used].some(({ name }) => tables.includes(name));
  }

  /** Creates these, and first what they need. `guards` bound those of a user's pack. */
  async create(members: Member[], guards?: Guards): Promise<void> {
    await Promise.all(
      members.map(async (member) => {
        const key = `${member.schema.name}.${member.name}`;
        if (member.schema.parent && !this.#created.has(key)) await this.#refuseCycle(member, []);
        const created = this.#created.get(key) ?? this.#run(member, guards);
        this.#created.set(key, created);
        await created;
      }),
    );
  }

  async #run(member: Member, guards?: Guards): Promise<void> {
    const replacement = member.schema.parent ? undefined : this.replacements.get(member.name);
    if (replacement) {
      await this.engine.run(replacement).catch((cause: unknown) => blame(member, cause));
      return;
    }
    const made = await this.#cheapestForm(member);
    await this.create(await this.#needsOf(made), guards);
    const running = member.schema.parent ? this.#runInPack(member, guards) : this.#runBuiltIn(made);
    await running.catch((cause: unknown) => blame(member, cause));
  }

  /** A table or view that can have no row needs only its columns, and none of what it would read. */
  async #cheapestForm(member: Member): Promise<Member> {
    const { type, name, query = '' } = member;
    const withoutRows = !member.schema.parent && BUILT_OUTLINES.get(query)?.withoutRows;
    if (!withoutRows || !(await this.emptyQueries.has(query))) return member;
    return { ...member, query: withoutRows, sql: `CREATE ${type} ${name} AS ${withoutRows}` };
  }

  async #runBuiltIn(member: Member): Promise<void> {
    const { type, name, query } = member;
    // The build has checked the view. To check it again is to plan it, as each query of it does anyway.
    const isChecked = type === 'VIEW' && BUILT_OUTLINES.get(query ?? '');
    const sql = isChecked ? `CREATE VIEW ${name} WITH (DEFER_BINDING) AS ${query}` : this.engine.statementFor(member);
    const result = await this.engine.withSecondTry((connection) => connection.run(sql));
    const isCounted = type === 'TABLE' && query !== undefined && sql === member.sql;
    if (isCounted) this.rowCounts.set(name, result.rowsChanged);
  }

  async #runInPack(member: Member, guards?: Guards): Promise<void> {
    const { name } = member.schema;
    const made = this.#created.get(name) ?? this.engine.run(`CREATE SCHEMA ${name}`);
    this.#created.set(name, made);
    await made;
    const inPack = `SET search_path = '${name},main'; ${this.engine.statementFor(member)}`;
    await this.engine.withConnection((connection) => connection.run(inPack), guards?.timeLimitMs);
  }

  async #needsOf(member: Member): Promise<Member[]> {
    if (member.query === undefined) return [];
    return this.usedBy(member.query, member.schema, member).catch((cause: unknown) => blame(member, cause));
  }

  /** The build has done this for the built-in tables. */
  async #refuseCycle(member: Member, users: Member[]): Promise<void> {
    if (users.includes(member)) blame(member, `${member.name} depends on itself`);
    for (const need of await this.#needsOf(member)) {
      if (need.schema.parent) await this.#refuseCycle(need, [...users, member]);
    }
  }

  close(): Promise<void> {
    return this.engine.close();
  }
}

function blame({ path }: Member, cause: unknown): never {
  throw new Error(`${basename(path)}: ${causeOf(cause)}`, { cause });
}
