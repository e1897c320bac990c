export { type AnalyzeOptions, analyze } from './analyze.js';
export type { Limits } from './ingest/limits.js';
export { InputError } from './model/errors.js';
export type { Progress } from './model/progress.js';
export type * from './model/result.js';
export { type QueryAnswer, type QueryOptions, query } from './query.js';
export { type Format, render } from './report/render.js';
