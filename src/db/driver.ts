import { createRequire } from 'node:module';
import type * as Driver from '@duckdb/node-api';

let loaded: typeof Driver | undefined;

/** Required rather than imported: to import it, Node first scans its hundred files for their exports. */
export function driver(): typeof Driver {
  return (loaded ??= createRequire(import.meta.url)('@duckdb/node-api') as typeof Driver);
}
