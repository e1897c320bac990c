/** What a batch must learn of an input before analysing it: where one cluster's data ends and the next begins. */
export { findRoots } from './ingest/survey/roots.js';
export { splitTelemetry, type Telemetry } from './ingest/telemetry.js';
