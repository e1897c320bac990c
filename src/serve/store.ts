/** Finds and reads the objects of a resource. */
import type { Database } from '../db/database.js';
import { quote } from '../db/values.js';
import type { JsonRecord } from '../common/json.js';
import { apiVersionOf, PROJECTS, type Resource } from './resources.js';

export interface Stored {
  object: JsonRecord;
  /** When its input was collected, in milliseconds. Its ages count from there. */
  capturedAt: number;
}

/** An object's row in `objects`, or the name of a namespace that is known only by the objects in it. */
export type Key = number | string;

const BATCH = 1000;

/** A client reads a long list page by page, and each page would otherwise select and sort all of it again. */
const LISTS_REMEMBERED = 16;

const NAMESPACES = `(
  SELECT object_id, api_group, kind, namespace, name, body FROM objects WHERE kind = 'Namespace'
  UNION ALL
  SELECT DISTINCT NULL, '', 'Namespace', NULL, namespace, NULL::JSON FROM objects
  WHERE namespace IS NOT NULL AND namespace NOT IN (SELECT name FROM objects WHERE (api_group, kind) = ('', 'Namespace'))
)`;

/** Objects that are listed together were mostly read together, so the range spares a scan of all the others. */
const BODIES = `
  SELECT object_id AS id, body, epoch_ms(captured_at) AS capturedAt
  FROM (SELECT unnest(from_json($ids, '["INTEGER"]')) AS object_id)
  JOIN objects USING (object_id)
  LEFT JOIN capture_times USING (object_id)
  WHERE object_id BETWEEN $least AND $most`;

interface Row {
  id: number;
  body: JsonRecord;
  capturedAt: number;
}

/** Projects are the Namespaces under another name. */
export function storedKind(resource: Resource): Pick<Resource, 'group' | 'kind'> {
  const { group, kind } = resource;
  return group === PROJECTS.group && kind === PROJECTS.kind ? { group: '', kind: 'Namespace' } : { group, kind };
}

export class Store {
  readonly #db: Database;
  readonly #lists = new Map<string, Key[]>();

  constructor(db: Database) {
    this.#db = db;
  }

  /** By namespace and name. `conditions` are SQL over `objects`. */
  async find(resource: Resource, conditions: string[]): Promise<Key[]> {
    const { group, kind } = storedKind(resource);
    const sql = `
      SELECT object_id AS id, name FROM ${group === '' && kind === 'Namespace' ? NAMESPACES : 'objects'}
      WHERE ${[`api_group = ${quote(group)}`, `kind = ${quote(kind)}`, ...conditions].join(' AND ')}
      ORDER BY namespace, name`;
    const keys =
      this.#lists.get(sql) ??
      (await this.#db.select<{ id: number | null; name: string }>(sql)).map(({ id, name }) => id ?? name);
    this.#lists.set(sql, keys);
    for (const old of [...this.#lists.keys()].slice(0, -LISTS_REMEMBERED)) this.#lists.delete(old);
    return keys;
  }

  /** In the order of the keys, some at a time. The database reads the next while the caller works on these. */
  async *read(resource: Resource, keys: Key[]): AsyncIterable<Stored[]> {
    const batchAt = (first: number): Promise<Stored[]> => {
      const reading = this.#read(resource, keys.slice(first, first + BATCH));
      // The caller may leave before it has asked for this one.
      reading.catch(() => undefined);
      return reading;
    };
    for (let first = 0, next = batchAt(0); first < keys.length; first += BATCH) {
      const current = next;
      next = batchAt(first + BATCH);
      yield await current;
    }
  }

  async #read(resource: Resource, keys: Key[]): Promise<Stored[]> {
    const ids = keys.filter((key) => typeof key === 'number');
    const range = { ids: JSON.stringify(ids), least: Math.min(...ids), most: Math.max(...ids) };
    const rows = ids.length > 0 ? await this.#db.select<Row>(BODIES, range) : [];
    const byId = new Map<Key, Row>(rows.map((row) => [row.id, row]));
    return keys.map((key) => {
      const { body = { metadata: { name: key } }, capturedAt = Number.NaN } = byId.get(key) ?? {};
      return { object: typed(resource, body), capturedAt };
    });
  }
}

/** The items of some collectors' lists do not say what they are. */
function typed(resource: Resource, body: JsonRecord): JsonRecord {
  const isOwn = storedKind(resource).kind === resource.kind;
  return { ...body, apiVersion: (isOwn && body.apiVersion) || apiVersionOf(resource), kind: resource.kind };
}
