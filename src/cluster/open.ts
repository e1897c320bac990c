import { availableParallelism } from 'node:os';
import { InputError } from '../common/errors.js';
import { SCHEMA_VERSION } from '../common/result.js';
import { TOOL } from '../common/tool.js';
import type { Database } from '../db/database.js';
import { memoryLimitOf } from '../db/settings.js';
import { optionRows } from '../ingest/ingest.js';
import type { Cluster, Input, Result } from '../model/result.js';
import {
  type Catalogue,
  catalogueWithoutRules,
  loadCatalogue,
  type RuleSelection,
  selectRules,
} from '../rules/engine/catalogue.js';
import { clusterOf, type JudgeOptions, judge } from '../rules/engine/judge.js';
import { type Explanation, explainPod } from './explain-pod.js';
import { type Loaded, type LoadOptions, load } from './load.js';
import type { LogFilters } from './logs/filters.js';
import type { LogLine, LogOptions } from './logs/lines.js';
import type { LogTemplate } from './logs/summary.js';
import { type QueryAnswer, type QueryLimits, runQuery } from './query.js';
import { graphDataIn, type RiskOptions, withDeclaredRisks } from './risks.js';

export interface RuleOptions extends RuleSelection, JudgeOptions, RiskOptions {}

export interface AnalyzeOptions extends LoadOptions, RuleOptions {}

/** A loaded dump. It answers any number of questions, side by side too, until it is closed. */
export interface OpenCluster {
  /** How the input was read. */
  readonly input: Input;
  /** Runs the rules. These options replace those of the same name that it was opened with. */
  analyze(options?: RuleOptions): Promise<Result>;
  /** Runs one `SELECT`. */
  query(sql: string, limits?: QueryLimits): Promise<QueryAnswer>;
  /** Says what keeps a pod, named as `namespace/name`, off each node. */
  explain(pod: string): Promise<Explanation>;
  /** The lines of the logs that pass the filters, merged in time order. They are read as they are asked for. */
  logs(options?: LogOptions): AsyncIterable<LogLine>;
  /** Groups similar lines, by default the errors. The most frequent come first. */
  logSummary(filters?: LogFilters): Promise<LogTemplate[]>;
  /** Frees its memory and its temporary folder. */
  close(): Promise<void>;
}

/**
 * Loads one cluster. Each input is an archive, a folder, a file of objects, or `-` for standard input. A file that was
 * saved with `db` can be the only input.
 *
 * @throws InputError for a wrong option or an unusable input, and the signal's reason when it is aborted.
 */
export async function openCluster(
  inputs: string | readonly string[],
  options: AnalyzeOptions = {},
): Promise<OpenCluster> {
  return openLoadedCluster([inputs].flat(), options);
}

/** The same, for the project's own front ends. */
export async function openLoadedCluster(inputs: readonly string[], options: AnalyzeOptions): Promise<LoadedCluster> {
  return LoadedCluster.open(loadCatalogue(options.rules), inputs, { keepLogs: true, ...options });
}

/** Opens a cluster without the rules, which take longer to read than a saved file's logs take to search. */
export async function openWithoutRules(inputs: readonly string[], options: LoadOptions): Promise<LoadedCluster> {
  // A search is one statement, so no other needs a core.
  const databaseThreads = Math.min(availableParallelism(), 4);
  return LoadedCluster.open(catalogueWithoutRules(), inputs, { databaseThreads, ...options, keepLogs: true });
}

/** @throws InputError for an option that would fail the analysis of any input. */
export async function checkOptions(catalogue: Catalogue, options: AnalyzeOptions): Promise<void> {
  selectRules(catalogue, options);
  memoryLimitOf(options);
  await optionRows(options);
}

/** With what the project's own front ends need beyond the library's interface. */
export class LoadedCluster implements OpenCluster {
  readonly db: Database;
  readonly input: Input;
  readonly #loaded: Loaded;
  readonly #catalogue: Catalogue;
  readonly #options: AnalyzeOptions;
  #closing: Promise<unknown> | undefined;

  private constructor(loaded: Loaded, catalogue: Catalogue, options: AnalyzeOptions) {
    this.db = loaded.db;
    this.input = loaded.input;
    this.#loaded = loaded;
    this.#catalogue = catalogue;
    this.#options = options;
  }

  /** Takes the rules ready read, for a caller with many clusters. */
  static async open(catalogue: Catalogue, inputs: readonly string[], options: AnalyzeOptions): Promise<LoadedCluster> {
    // A wrong name should not wait for a large input.
    selectRules(catalogue, options);
    const graphData = await graphDataIn(options, options.signal);
    return new LoadedCluster(await load(catalogue, inputs, options), catalogue, { ...options, graphData });
  }

  analyze(changes: RuleOptions = {}): Promise<Result> {
    return this.#answer(async () => {
      const options = { ...this.#options, ...changes };
      const catalogue = changes.rules ? loadCatalogue(changes.rules, this.#catalogue) : this.#catalogue;
      const selected = selectRules(catalogue, options);
      const graphData = await graphDataIn(options, options.signal);
      const matching = this.matchPatterns(catalogue);
      const matched = (): Promise<void> => matching;
      const judged = await judge(this.db, catalogue, selected, { ...options, matched });
      const { cluster, ...judgement } = await withDeclaredRisks(judged, this.db, graphData);
      return {
        schemaVersion: SCHEMA_VERSION,
        tool: { ...TOOL },
        cluster,
        input: structuredClone(this.input),
        ...judgement,
      };
    });
  }

  /** Which cluster it is, without running a rule. */
  identity(): Promise<Cluster> {
    return clusterOf(this.db);
  }

  /** Fills the tables of matches. Those who read them meet its failure. */
  matchPatterns({ rules }: Catalogue = this.#catalogue): Promise<void> {
    return this.#loaded.patterns.match(rules);
  }

  query(sql: string, limits?: QueryLimits): Promise<QueryAnswer> {
    return this.#answer(() => runQuery(this.#loaded, this.#catalogue, sql, limits));
  }

  explain(pod: string): Promise<Explanation> {
    const [{ templates }] = this.#catalogue.packs;
    return this.#answer(() => explainPod(this.db, templates, pod, this.input.problems));
  }

  async *logs(options: LogOptions = {}): AsyncIterable<LogLine> {
    const { logLines } = await this.#answer(() => import('./logs/lines.js'));
    for await (const lines of logLines(this.#loaded, options)) yield* await this.#answer(async () => lines);
  }

  logSummary(filters: LogFilters = {}): Promise<LogTemplate[]> {
    return this.#answer(async () => (await import('./logs/summary.js')).logSummary(this.#loaded, filters));
  }

  async close(): Promise<void> {
    await (this.#closing ??= Promise.all([this.db.close(), this.#loaded.saved?.close()]));
  }

  async #answer<T>(ask: () => Promise<T>): Promise<T> {
    if (this.#closing) throw new InputError('the cluster has been closed');
    return ask().finally(() => this.#options.signal?.throwIfAborted());
  }
}
