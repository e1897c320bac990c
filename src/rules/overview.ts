import type { Database } from '../db/database.js';
import type { Inventory, Result } from '../model/result.js';

/** The parts of the result that describe the cluster rather than judge it. */
export async function overview(db: Database): Promise<Pick<Result, 'timeline' | 'inventory'>> {
  const counts = await db.select<Inventory['counts'][number]>(
    `SELECT kind, count(*) AS count FROM objects WHERE api_group = '' GROUP BY kind ORDER BY kind`,
  );
  return { timeline: [], inventory: { counts, nodes: [] } };
}
