import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** One `.sql` file that creates tables, views, macros or types. */
export interface Definition {
  path: string;
  sql: string;
  creates: string[];
}

const COMMENT = /--.*|\/\*[^]*?\*\//g;
const CREATED_NAME = /^CREATE (?:TABLE|VIEW|MACRO|TYPE) (\w+)/gm;
const CREATED_TYPE = /^CREATE TYPE (\w+)/gm;
/** A relation after FROM or JOIN, or a macro before its arguments. */
const USED_NAME = /\b(?:FROM|JOIN)\s+(\w+)|\b(\w+)\(/g;
export const STRING_OR_COMMENT = new RegExp(`'[^']*'|${COMMENT.source}`, 'g');

export function sqlFilesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => join(folder, name));
}

/** The SQL files of the database, and which of them a statement needs. Nothing lists them or their order by hand. */
export class Schema {
  readonly definitions: Definition[];
  readonly #byName = new Map<string, Definition>();
  readonly #types: string[];
  readonly #dependencies = new Map<Definition, Definition[]>();

  constructor(paths: string[]) {
    this.definitions = paths.map((path) => {
      const sql = readFileSync(path, 'utf8');
      return { path, sql, creates: [...sql.matchAll(CREATED_NAME)].map(([, name = '']) => name) };
    });
    this.#types = this.definitions.flatMap(({ sql }) => [...sql.matchAll(CREATED_TYPE)].map(([, name = '']) => name));
    for (const definition of this.definitions) {
      for (const name of definition.creates) this.#byName.set(name, definition);
    }
  }

  named(names: Iterable<string>): Definition[] {
    return [...new Set([...names].flatMap((name) => this.#byName.get(name) ?? []))];
  }

  /** What SQL in this project's style refers to: upper-case keywords, and no relation after a bare comma. */
  usedBy(sql: string): Definition[] {
    const code = sql.replace(STRING_OR_COMMENT, ' ');
    const names = [...code.matchAll(USED_NAME)].map(([, relation, macro]) => relation ?? macro ?? '');
    // A type can also be named inside the structure that `from_json` takes.
    return this.named([...names, ...this.#types.filter((type) => sql.includes(type))]);
  }

  /** What SQL in any style may refer to. A look at the catalogue needs everything. */
  mentionedIn(sql: string): Definition[] {
    if (/\b(show|information_schema|duckdb_\w+|sqlite_\w+|pg_\w+)\b/i.test(sql)) return this.definitions;
    return this.named(sql.toLowerCase().match(/\w+/g) ?? []);
  }

  dependenciesOf(definition: Definition): Definition[] {
    const found = this.#dependencies.get(definition) ?? this.usedBy(definition.sql).filter((d) => d !== definition);
    this.#dependencies.set(definition, found);
    return found;
  }
}
