import { resolve, sep } from 'node:path';
import type { EngineOptions } from '../db/settings.js';
import { InputError } from '../common/errors.js';
import { writeWhole } from '../common/files.js';
import type { Fleet } from '../model/fleet.js';
import { renderFleet } from '../report/fleet.js';
import { FLEET_FORMATS, namedResults } from '../report/fleet-limits.js';
import type { Format } from '../report/render.js';
import { type ReportOptions, writeClusterReports } from './cluster-reports.js';
import { digest } from './digest.js';
import { readFleet } from './fleet.js';
import { reportPath, withBatchFolder } from './folder.js';
import { findInputs, versionOf } from './inputs.js';
import type { Capture } from './job.js';
import { Pool } from './pool.js';
import { type AnalysisOptions, prepare, type Settings } from './settings.js';
import { type Failure, type Settlement, type SettleOptions, settle } from './settle.js';
import { writeTables } from './tables.js';

export interface BatchOptions extends SettleOptions {
  out: string;
  /** How many local worker processes to run. */
  jobs: number;
  /** The URL of a queue, to use in place of local workers. */
  queue?: string;
  workerWaitSeconds?: number;
  timeLimitSeconds: number;
  analysis: AnalysisOptions;
  reports: Format[];
  onNotice: (message: string) => void;
}

export interface BatchSummary {
  fleet: Fleet;
  /** How many captures an earlier run had already analysed. */
  reused: number;
  failures: Failure[];
  reports: string[];
}

/** Analyses each input that the folder lacks a current result for, and writes the tables and the report of them all. */
export async function batch(paths: readonly string[], options: BatchOptions): Promise<BatchSummary> {
  const { queue, jobs, timeLimitSeconds, signal, onNotice } = options;
  const folder = resolve(options.out);
  const { graphData } = options.analysis;
  const inputs = findInputs(paths).filter((input) => !graphData || !isWithin(input, resolve(graphData)));
  if (inputs.length === 0) throw new InputError('found no input to analyse');
  const { settings, catalogue } = await prepare(options.analysis, options.reports);
  const runner = queue ? await (await import('./queue.js')).QueueRunner.open(queue, options) : new Pool(jobs);
  return withBatchFolder(folder, settings.digest, async () => {
    const captures = inputs.map((input) => captureOf(input, settings));
    const shared = { folder, settings, timeLimitSeconds };
    // The workers go first: an interrupted one would write to the folder while it is being tidied.
    const settlement = await settle(captures, shared, runner, options).finally(() => runner.close());
    const fleet = await writeOutputs(folder, settlement, catalogue.rules, { signal, onNotice });
    const reports = FLEET_FORMATS.map((format) => reportPath(options.out, format));
    return { fleet, reused: settlement.reused, failures: settlement.failures, reports };
  }).finally(() => runner.close());
}

const isWithin = (path: string, other: string): boolean => (path + sep).startsWith(other + sep);

/** Writes the tables of the stored captures, the fleet report of those tables, and the reports that it links to. */
export async function writeOutputs(
  folder: string,
  { stored, failures }: Omit<Settlement, 'reused'>,
  rules: readonly { id: string; title: string }[],
  options: EngineOptions & ReportOptions,
): Promise<Fleet> {
  await writeTables(folder, stored, failures, options);
  const fleet = await readFleet(folder, rules, options);
  const reports = await writeClusterReports(folder, namedResults(fleet), options);
  for (const format of FLEET_FORMATS) await writeWhole(reportPath(folder, format), renderFleet(fleet, format, reports));
  return fleet;
}

export function captureOf(input: string, settings: Settings): Capture {
  return { input, stamp: digest([settings.digest, versionOf(input)]) };
}
