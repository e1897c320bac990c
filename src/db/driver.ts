import { createRequire } from 'node:module';
import type * as Driver from '@duckdb/node-api';

/** Required rather than imported: to import it, Node first scans its hundred files for their exports. */
export const duckdb = createRequire(import.meta.url)('@duckdb/node-api') as typeof Driver;
