import { addAbortSignal } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { InvalidArgumentError } from 'commander';
import { type BatchSummary, batch } from '../batch/batch.js';
import { WORKER_WAIT_SECONDS } from '../batch/job.js';
import type { Failure } from '../batch/settle.js';
import { InputError } from '../common/errors.js';
import { printable } from '../common/terminal.js';
import { decode } from '../common/text.js';
import type { Counted, Fleet } from '../model/fleet.js';
import { failuresLabel, severitiesLabel } from '../report/fleet-labels.js';
import { queryCommand } from '../report/fleet-lists.js';
import { FORMATS, type Format } from '../report/render.js';
import { count, number } from '../common/wording.js';
import { jobsOption, positiveNumber } from './batch-options.js';
import { withBatchProgress } from './batch-progress.js';
import { type Define, EXIT, warn } from './command.js';
import { addInputOptions, addRuleOptions, libraryOptions, type SharedFlags } from './options.js';
import { formatRows } from './rows.js';

interface Flags extends SharedFlags {
  out: string;
  jobs: number;
  queue?: string;
  workerWait: number;
  timeout: number;
  reports?: Format[];
}

const MOST_FAILURES_SHOWN = 10;
const MOST_RULES_SHOWN = 10;

const AFTERWORD = `
Examples:
  gatherlens batch archives/ --out fleet --target-version 5.1
  gatherlens query fleet "SELECT input, upgrade_verdict FROM clusters WHERE is_latest"

Exit codes:
  0  at least one input was analysed; the failures table has the others
  2  wrong usage, an unreachable queue, no worker that can do the jobs, no usable input, or a full disk
  3  a rule or the program failed`;

export const define: Define = (command, signal) => {
  command
    .description('Analyse each input as its own cluster, and write fleet tables and a report. Run it again to resume.')
    .argument('[input...]', 'archives, dumps, telemetry files or folders of them; - or none reads a list from stdin')
    .requiredOption('-o, --out <folder>', 'where to write: a new or empty folder, or that of an earlier batch')
    .addOption(jobsOption())
    .option('--queue <url>', 'give the work to "gatherlens worker" processes on this Redis or Valkey server')
    .option(
      '--worker-wait <seconds>',
      'how long to wait when no worker can do the jobs',
      positiveNumber,
      WORKER_WAIT_SECONDS,
    )
    .option('--timeout <seconds>', 'time limit for each input', positiveNumber, 600)
    .option(
      '--reports <formats>',
      'write these reports for every capture, such as html,md; those that the fleet report names get html anyway',
      formats,
    )
    .addHelpText('after', AFTERWORD);
  addRuleOptions(addInputOptions(command)).action(async (args: string[], flags: Flags) => {
    const { out, jobs, queue, workerWait: workerWaitSeconds, timeout: timeLimitSeconds, reports = [] } = flags;
    const paths = await pathsIn(args, signal);
    const analysis = libraryOptions(flags);
    const options = { out, jobs, queue, workerWaitSeconds, timeLimitSeconds, reports, analysis, signal };
    const summary = await withBatchProgress((onProgress, onNotice) =>
      batch(paths, { ...options, onProgress, onNotice }),
    );
    if (analysis.graphData) warnOfUnjudgedRisks(summary, out);
    report(summary, out);
  });
};

async function pathsIn(args: string[], signal: AbortSignal): Promise<string[]> {
  if (args.length === 0 && process.stdin.isTTY) throw new InputError('name the inputs, or pipe in a list of them');
  if (args.length > 0 && !args.includes('-')) return args.filter(Boolean);
  const listed = decode(await buffer(addAbortSignal(signal, process.stdin))).split(/\r?\n|\0/);
  return [...args.filter((arg) => arg !== '-'), ...listed].filter(Boolean);
}

function report({ fleet, reused, failures, reports }: BatchSummary, out: string): void {
  const { totals, errors, critical } = fleet;
  const [first] = failures;
  if (totals.captures === 0 && first) {
    const message = `no input could be analysed: ${describe(first)}`;
    throw failures.some(({ kind }) => kind === 'error' || kind === 'crash')
      ? new Error(message)
      : new InputError(message);
  }
  for (const failure of failures.slice(0, MOST_FAILURES_SHOWN)) warn(describe(failure));
  if (failures.length > MOST_FAILURES_SHOWN) warnOfRest(fleet.failures, 'failure', out);
  for (const { captures, reason } of errors) {
    warn(`a rule failed on ${count(captures.total, 'capture')}: ${reason}`);
    process.exitCode = EXIT.failure;
  }
  const lines = [
    `${count(totals.captures, 'capture')} of ${count(totals.clusters, 'cluster')}: ` +
      `${number(totals.captures - reused)} analysed now, ${number(reused)} earlier. ` +
      `${failuresLabel(fleet)} failed.`,
    `${count(critical.total, 'cluster')} with critical findings.`,
    ...ruleLines(fleet),
    `Wrote ${reports.join(' and ')}`,
  ];
  process.stdout.write(`${printable(lines.join('\n'))}\n`);
}

function ruleLines({ rules }: Fleet): string[] {
  const affecting = rules.filter(({ tally }) => tally.affected > 0);
  if (affecting.length === 0) return [];
  const rows = affecting
    .slice(0, MOST_RULES_SHOWN)
    .map((rule) => ({ rule: rule.id, clusters: rule.tally.affected, severity: severitiesLabel(rule) }));
  const rest = affecting.length - rows.length;
  const table = formatRows({ columns: ['rule', 'clusters', 'severity'], rows }, 'table');
  return ['', rest > 0 ? `${table}And ${count(rest, 'more rule')}, in the report.\n` : table];
}

function warnOfUnjudgedRisks({ fleet: { risksSkipped } }: BatchSummary, out: string): void {
  for (const { clusters, text } of risksSkipped.reasons.slice(0, MOST_FAILURES_SHOWN)) {
    warn(`the conditional update risks were not evaluated for ${count(clusters, 'cluster')}: ${text}`);
  }
  if (risksSkipped.reasons.length > MOST_FAILURES_SHOWN) warnOfRest(risksSkipped, 'unevaluated cluster', out);
}

function warnOfRest({ total, sql }: Counted, noun: string, out: string): void {
  warn(`there are more; to list all ${count(total, noun)}: ${queryCommand(sql, out)}`);
}

function describe({ input, message }: Failure): string {
  return message.includes(input) ? message : `${input}: ${message}`;
}

function formats(text: string, earlier: Format[] = []): Format[] {
  const named = text.split(',').map((name) => {
    const format = FORMATS.find((each) => each === name);
    if (!format) throw new InvalidArgumentError(`The formats are ${FORMATS.join(', ')}.`);
    return format;
  });
  return [...earlier, ...named];
}
