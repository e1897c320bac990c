/** One side of a comparison: which objects it holds, and which absences it proves. */
import { groupBy } from '../../common/group-by.js';
import type { Database } from '../../db/database.js';
import { type Identity, identityOf, isIdentifying } from '../../ingest/clusters/identity.js';
import type { JsonRecord } from '../../common/json.js';
import type { Coverage } from '../../model/coverage.js';
import type { Cluster, ObjectRef } from '../../model/result.js';
import { clusterOf } from '../../rules/engine/judge.js';

export interface Entry extends ObjectRef {
  id: number;
  group: string | null;
  ownerKind: string | null;
  /** For a pod, its top owner. */
  workload: string | null;
  /** Of its body. */
  digest: string;
}

const OBJECTS = `
  SELECT
    object_id AS id, api_group AS "group", kind, objects.namespace, name, owner_kind AS ownerKind,
    workload_kind || '/' || workload_name AS workload, md5(body) AS digest
  FROM objects
  LEFT JOIN pod_owners USING (object_id)
  UNION ALL
  SELECT DISTINCT -1, NULL, 'Alert', namespace, name, NULL, NULL, '' FROM alerts WHERE state <> 'pending'`;

const BODIES = `
  SELECT object_id AS id, body FROM objects WHERE object_id IN (SELECT unnest(from_json($ids, '["INTEGER"]')))`;

export const keyOf = ({ group, kind, namespace, name }: Entry): string =>
  JSON.stringify([group, kind, namespace, name]);

export class Capture {
  readonly cluster: Cluster;
  readonly identity: Identity;
  /** By `keyOf`. Firing alerts are among them. */
  readonly entries: Map<string, Entry>;
  readonly #db: Database;
  readonly #whole: Map<string, Coverage[]>;

  private constructor(db: Database, cluster: Cluster, identity: Identity, entries: Entry[], whole: Coverage[]) {
    this.#db = db;
    this.cluster = cluster;
    this.identity = identity;
    this.entries = new Map(entries.map((entry) => [keyOf(entry), entry]));
    this.#whole = groupBy(whole, ({ kind }) => kind);
  }

  static async of(db: Database): Promise<Capture> {
    const [cluster, facts, entries, whole] = await Promise.all([
      clusterOf(db),
      db.select<{ name: string; value: string }>('SELECT DISTINCT name, value FROM facts'),
      db.select<Entry>(OBJECTS),
      db.select<Coverage>(`SELECT api_group AS "group", kind, namespace, state FROM coverage WHERE state = 'complete'`),
    ]);
    const known = cluster.id === null ? facts : [...facts, { name: 'cluster_id', value: cluster.id }];
    return new Capture(db, cluster, identityOf(known.filter(({ name }) => isIdentifying(name))), entries, whole);
  }

  /** Whether it would hold this object, had it existed. */
  provesAbsent({ group, kind, namespace }: Entry): boolean {
    if (group === null) return this.#whole.has('alerts') || this.#whole.has('metrics');
    const isListed = this.#whole
      .get(kind)
      ?.some((row) => row.group === group && (row.namespace === null || row.namespace === namespace));
    return isListed === true || (namespace !== null && this.#lacksNamespace(namespace));
  }

  /** In the order of the entries. An alert has an empty one. */
  async bodiesOf(entries: Entry[]): Promise<JsonRecord[]> {
    const ids = JSON.stringify(entries.map(({ id }) => id));
    const rows = await this.#db.select<{ id: number; body: JsonRecord }>(BODIES, { ids });
    const bodies = new Map(rows.map(({ id, body }) => [id, body]));
    return entries.map(({ id }) => bodies.get(id) ?? {});
  }

  #lacksNamespace(name: string): boolean {
    const hasAll = this.#whole.get('Namespace')?.some(({ namespace }) => namespace === null) === true;
    return hasAll && !this.entries.has(JSON.stringify(['', 'Namespace', null, name]));
  }
}
