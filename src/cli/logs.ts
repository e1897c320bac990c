import { Option } from 'commander';
import { checkFilters, LOG_LEVELS, type LogFilters } from '../cluster/logs/filters.js';
import { type OpenCluster, openWithoutRules } from '../cluster/open.js';
import { InputError } from '../common/errors.js';
import { shellWord } from '../common/shell.js';
import { printable } from '../common/terminal.js';
import { type Define, warn, warnOfProblems } from './command.js';
import { DEFAULT_TOP, linesAsText, summaryAsText } from './log-text.js';
import { isMissing, loading } from './load.js';
import { addInputOptions, type SharedFlags, wholeNumber } from './options.js';

interface Flags extends SharedFlags, LogFilters {
  afterContext?: number;
  beforeContext?: number;
  context?: number;
  tail?: number;
  summary?: boolean;
  top?: number;
  format: 'text' | 'json';
}

const WIDTH_IN_A_PIPE = 200;
const CHARACTERS_PER_WRITE = 2 ** 16;

const EXAMPLES = `
Examples:
  gatherlens logs must-gather.tar.gz --summary
  gatherlens logs must-gather.tar.gz --grep 'no space left' -C 2
  gatherlens logs cluster.duckdb -n openshift-etcd --pod 'etcd-*' -c etcd --level warning --since 30m
  gatherlens logs cluster.duckdb -n shop --pod 'cart-*' --previous --tail 20
  gatherlens logs cluster.duckdb --node worker-1 --unit kubelet`;

export const define: Define = (command, signal) => {
  command
    .description(
      "Print the lines of containers' logs, journals and dmesg, merged in time order. In a name, * stands for any text.",
    )
    .argument('<input...>', 'a dump, or a file saved by --db')
    .option('-n, --namespace <name>', "only the logs of this namespace's pods")
    .option('--pod <glob>', "only the logs of these pods, such as 'etcd-*'")
    .option('-c, --container <name>', 'only the logs of containers of this name')
    .option('--node <name>', 'only the logs of this node and its pods')
    .option('--unit <name>', "only this service's journal, such as kubelet or crio; kernel is dmesg")
    .option('-p, --previous', 'only the logs of the run before the last restart')
    .option('--since <time>', 'from this time in UTC, such as 2026-03-02T12:00, or this long before the capture: 30m')
    .option('--until <time>', 'up to this time, or to this long before the capture')
    .addOption(new Option('--level <level>', 'only lines of this level or a worse one').choices(LOG_LEVELS))
    .option('--grep <regex>', 'only lines that match this RE2 expression')
    .option('-i, --ignore-case', 'let --grep match either case')
    .addOption(
      new Option('--tail <lines>', 'only the last lines that pass, of all the logs together')
        .argParser(wholeNumber)
        .conflicts('summary'),
    )
    .option('-A, --after-context <lines>', 'also print this many lines after each', wholeNumber)
    .option('-B, --before-context <lines>', 'also print this many lines before each', wholeNumber)
    .option('-C, --context <lines>', 'also print this many lines before and after each', wholeNumber)
    .addOption(
      new Option('--summary', 'group similar lines, by default the errors, and count them').conflicts([
        'afterContext',
        'beforeContext',
        'context',
      ]),
    )
    .addOption(
      new Option('--top <count>', `how many groups --summary prints (default: ${DEFAULT_TOP}, and all as JSON)`)
        .argParser(wholeNumber)
        .implies({ summary: true }),
    )
    .addOption(new Option('--format <format>', 'how to print the lines').choices(['text', 'json']).default('text'))
    .addHelpText('after', EXAMPLES);
  addInputOptions(command).action(async (inputs: string[], flags: Flags) => {
    checkFilters(flags);
    refusePodAsInput(inputs);
    const cluster = await loading(inputs, flags, signal, (options) => openWithoutRules(inputs, options));
    try {
      warnOfProblems(cluster.input.problems);
      const count = await (flags.summary ? printSummary(cluster, flags) : printLines(cluster, flags));
      if (count === 0) warn(nothingFound(flags));
    } finally {
      await cluster.close();
    }
  });
};

/** `oc logs` takes the pod as an argument. */
function refusePodAsInput([, ...further]: string[]): void {
  const [text, namespace, pod] = /^(?:([\w-]+)\/)?([\w*?.-]+)$/.exec(further.find(isMissing) ?? '') ?? [];
  if (!pod) return;
  const where = namespace && !/^po(ds?)?$/.test(namespace) ? `-n ${namespace} ` : '';
  throw new InputError(`${text} does not exist; to choose a pod, write ${where}--pod ${shellWord(pod)}`);
}

async function printLines(cluster: OpenCluster, flags: Flags): Promise<number> {
  const { context, beforeContext: before = context, afterContext: after = context } = flags;
  let count = 0;
  async function* counted<T>(rows: AsyncIterable<T>): AsyncIterable<T> {
    for await (const row of rows) {
      count++;
      yield row;
    }
  }
  const lines = counted(cluster.logs({ ...flags, before, after }));
  await print(flags.format === 'json' ? asJsonArray(lines) : linesAsText(lines));
  return count;
}

async function printSummary(cluster: OpenCluster, flags: Flags): Promise<number> {
  const templates = await cluster.logSummary(flags);
  const width = process.stdout.isTTY ? process.stdout.columns : WIDTH_IN_A_PIPE;
  if (flags.format === 'json') await print(asJsonArray(templates.slice(0, flags.top)));
  else await write(summaryAsText(templates, flags.top, width, await captureTimeOf(cluster)));
  return templates.length;
}

async function captureTimeOf(cluster: OpenCluster): Promise<string | null> {
  const time = (await cluster.query('SELECT captured_at FROM cluster')).rows[0]?.captured_at;
  return typeof time === 'string' ? time : null;
}

function nothingFound({ summary, level, grep, since, until }: Flags): string {
  const found =
    summary && !level && !grep ? 'no line of these logs is marked as an error' : 'no line passes the filters';
  return (since ?? until)
    ? `${found}; lines with no time, such as those of dmesg, never pass --since or --until`
    : found;
}

/** One row to a line. Nothing is given before the first, so a wrong filter leaves no half of an array. */
async function* asJsonArray(rows: AsyncIterable<object> | object[]): AsyncIterable<string> {
  let isEmpty = true;
  for await (const row of rows) {
    yield `${isEmpty ? '[' : ','}\n  ${printable(JSON.stringify(row))}`;
    isEmpty = false;
  }
  yield isEmpty ? '[]\n' : '\n]\n';
}

/** Waits for a slow reader, and stops once the reader has gone. */
async function print(texts: AsyncIterable<string>): Promise<void> {
  let pending = '';
  for await (const text of texts) {
    pending += text;
    if (pending.length < CHARACTERS_PER_WRITE) continue;
    if (!(await write(pending))) return;
    pending = '';
  }
  await write(pending);
}

function write(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}
