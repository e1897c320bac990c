/** Options that several commands share. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { AnalyzeOptions } from '../cluster/open.js';
import { DEFAULT_MEMORY_LIMIT } from '../db/settings.js';
import { DEFAULT_LIMITS } from '../ingest/limits.js';
import { DEFAULT_RULE_LIMITS } from '../rules/engine/judge.js';

export interface SharedFlags
  extends Pick<
    AnalyzeOptions,
    'root' | 'targetVersion' | 'admissionConfig' | 'memoryLimit' | 'rules' | 'only' | 'skip' | 'set'
  > {
  graphData?: string;
  threads?: number;
  limit?: AnalyzeOptions['limits'];
  ruleSeconds?: number;
  ruleRows?: number;
}

export function addInputOptions(command: Command): Command {
  return command
    .option('--root <path>', 'of an input with several clusters, read the one at this path (repeatable)', repeated)
    .option(
      '--target-version <version>',
      'release to judge for, such as 5.1, 4.20.8 or 1.37 (default: the next minor release)',
    )
    .option('--admission-config <file>', "the API server's admission configuration, for PodNodeSelector")
    .option(
      '--memory-limit <size>',
      `what the database holds before it spills to disk (default: ${DEFAULT_MEMORY_LIMIT})`,
    )
    .option(
      '--threads <count>',
      'threads that parse a large input (default: one less than the cores, up to 4)',
      wholeNumber,
    )
    .option('--limit <name=value>', `change a limit on the input: ${Object.keys(DEFAULT_LIMITS).join(', ')}`, limit);
}

export function addRuleOptions(command: Command): Command {
  return command
    .addOption(
      new Option(
        '--graph-data <path>',
        "OpenShift's update graph data, as a folder or archive, for the conditional update risks",
      ).env('GATHERLENS_GRAPH_DATA'),
    )
    .option('--rules <folder>', 'also run the rules in this folder (repeatable)', repeated)
    .option('--only <id|area>', 'run only these rules or areas, such as selinux,crd (repeatable)', names)
    .option('--skip <id|area>', 'leave out these rules or areas (repeatable)', names)
    .option('--set <rule.parameter=value>', "change a rule's threshold (repeatable)", setting)
    .option(
      '--rule-seconds <count>',
      `time limit for each of your own rules (default: ${DEFAULT_RULE_LIMITS.seconds})`,
      wholeNumber,
    )
    .option(
      '--rule-rows <count>',
      `row limit for each of your own rules (default: ${DEFAULT_RULE_LIMITS.rows})`,
      wholeNumber,
    );
}

/** The library's options for the shared flags. */
export function libraryOptions(flags: SharedFlags): AnalyzeOptions & { graphData?: string } {
  const { root, targetVersion, admissionConfig, memoryLimit, threads, rules, only, skip, set } = flags;
  const ruleLimits = { seconds: flags.ruleSeconds, rows: flags.ruleRows };
  return {
    root,
    targetVersion,
    admissionConfig,
    memoryLimit,
    threads,
    rules,
    only,
    skip,
    set,
    // An empty value turns off the variable.
    graphData: flags.graphData || undefined,
    limits: flags.limit,
    ruleLimits,
  };
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function names(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',')];
}

function setting(text: string, earlier: SharedFlags['set']): SharedFlags['set'] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name || value === undefined) throw new InvalidArgumentError('Write it like crash-loop.grace_minutes=15.');
  return { ...earlier, [name]: value };
}

function limit(text: string, earlier: SharedFlags['limit']): SharedFlags['limit'] {
  const [, name = '', amount, unit = ''] = /^([\w-]+)=(\d+)([KMGT]?)(?:i?B)?$/.exec(text) ?? [];
  if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
    throw new InvalidArgumentError(
      `Write it like object-size=64M. The limits are ${Object.keys(DEFAULT_LIMITS).join(', ')}.`,
    );
  }
  return { ...earlier, [name]: Number(amount) * 1024 ** (unit ? 'KMGT'.indexOf(unit) + 1 : 0) };
}
