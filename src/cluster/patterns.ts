import type { Database } from '../db/database.js';
import { keepsLogs } from '../db/kept-logs.js';
import { searchKeptLogs } from '../ingest/search-kept-logs.js';
import { dropHits, storeHits } from '../rules/engine/patterns/hits.js';
import { type Pattern, searchesOf } from '../rules/engine/patterns/pattern.js';
import type { Rule } from '../rules/engine/rule.js';

/** Keeps the tables of matches up to date with the rules that are asked about one cluster. */
export class PatternMatcher {
  readonly #db: Database;
  /** By signature, the pattern whose hits are stored. */
  readonly #stored = new Map<string, string>();
  #latest: Promise<unknown> = Promise.resolve();

  constructor(db: Database) {
    this.#db = db;
  }

  match(rules: Rule[]): Promise<void> {
    const matching = this.#latest.then(() => this.#match(rules.flatMap(({ patterns }) => patterns)));
    this.#latest = matching.catch(() => undefined);
    return matching;
  }

  async #match(patterns: Pattern[]): Promise<void> {
    const db = this.#db;
    const identityOf = ({ regex, search, sources }: Pattern): string => JSON.stringify([regex, search?.key, sources]);
    const fresh = patterns.filter((pattern) => this.#stored.get(pattern.signature) !== identityOf(pattern));
    if (fresh.length === 0) return;
    const done = (await db.select<{ key: string }>('SELECT search_key AS key FROM log_searches')).map(({ key }) => key);
    const searches = searchesOf(fresh).filter(({ key }) => !done.includes(key));
    if (searches.length > 0 && keepsLogs(db)) await searchKeptLogs(db, searches);
    await dropHits(
      db,
      fresh.map(({ signature }) => signature).filter((signature) => this.#stored.delete(signature)),
    );
    await storeHits(db, fresh);
    for (const pattern of fresh) this.#stored.set(pattern.signature, identityOf(pattern));
  }
}
