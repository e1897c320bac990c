import { readFileSync } from 'node:fs';
import { quote } from '../db/values.js';
import { packagePath } from '../common/tool.js';

export function sqlOf(name: 'added-columns' | `${'fleet' | 'suggested' | 'tables'}/${string}`): string {
  return readFileSync(packagePath(`src/batch/sql/${name}.sql`), 'utf8');
}

/** A path as DuckDB's readers take it, for which `*`, `?` and `[` would start a pattern. */
export function literalPath(path: string): string {
  return quote(path.replace(/[*?[]/g, '[$&]'));
}
