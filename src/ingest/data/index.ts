import { logs } from './logs.js';
import { metrics } from './metrics.js';
import type { DataSource } from './source.js';

export const DATA_SOURCES: DataSource[] = [logs, metrics];
