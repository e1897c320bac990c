import type { DataSource } from './source.js';

export const DATA_SOURCES: DataSource[] = [];
