import { basename, extname } from 'node:path';
import { Option } from 'commander';
import { analyze } from '../cluster/analyze.js';
import { InputError } from '../common/errors.js';
import { writeWhole } from '../common/files.js';
import { SEVERITIES } from '../common/result.js';
import type { Result, Severity } from '../model/result.js';
import { printable } from '../common/terminal.js';
import { TOOL } from '../common/tool.js';
import { collectScript } from '../report/collect-script.js';
import { failing } from '../report/findings.js';
import { maskText } from '../common/secrets.js';
import { FORMATS, type Format, render, summarize } from '../report/render.js';
import { type Define, EXIT, warn, warnOfProblems } from './command.js';
import { loading } from './load.js';
import { addInputOptions, addRuleOptions, repeated, type SharedFlags } from './options.js';
import { checkOutputs, formatOf, nameOfInput } from './outputs.js';
import { prepareReview } from './review.js';
import { warnOfPastTarget, warnOfUnjudgedRisks } from './target.js';

interface Flags extends SharedFlags {
  output?: string[];
  format?: Format;
  full?: boolean;
  collectScript?: string;
  db?: string;
  logs: boolean;
  failOn?: Severity;
  baseline?: string;
  waivers?: string;
  anonymize?: boolean;
  anonymizeKey?: string;
}

const AFTERWORD = `
Examples:
  gatherlens analyze must-gather.tar.gz
  gatherlens analyze must-gather.tar.gz --format reply --collect-script collect.sh
  gatherlens analyze must-gather.tar.gz inspect.local.123 --target-version 5.1 -o case.json
  gatherlens analyze must-gather.tar.gz --target-version 4.20.8 --graph-data graph-data.tar.gz
  gatherlens analyze must-gather.tar.gz --anonymize --format jira
  gatherlens analyze after.tar.gz --baseline case.json --fail-on warning

Exit codes:
  0  a report was made, from a damaged dump too
  1  a finding reached --fail-on
  2  wrong usage, no usable input, or a file that cannot be written
  3  a rule or the program failed; what could be reported is`;

export const define: Define = (command, signal) => {
  command
    .description(
      'Analyse one cluster. Without -o or --format, write NAME-report.html and NAME-report.md in the current ' +
        'folder, where NAME is that of the first input, and print a summary.',
    )
    .argument('<input...>', 'archives, folders or files of objects, all of one cluster, or a --db file; - is stdin')
    .optionsGroup('Report:')
    .option(
      '-o, --output <file>',
      'write a report: .html, .md, .json, .jira, .txt or .reply.txt (repeatable)',
      repeated,
    )
    .addOption(new Option('--format <format>', 'print a report; reply is plain text for the customer').choices(FORMATS))
    .option('--full', "lift the formats' size limits")
    .option('--collect-script <file>', 'write a script that collects what is missing, to give as a further input')
    .option('--anonymize', "replace the cluster's id, hosts, addresses, users and cloud accounts with aliases")
    .option('--anonymize-key <file>', 'where to write what the aliases stand for (default: NAME-report.key.json)')
    .option('--db <file>', 'also save the tables, neither masked nor anonymized, to a DuckDB file')
    .option('--no-logs', 'leave the lines of the logs, and audit events, out of that file')
    .optionsGroup('Findings:')
    .addOption(new Option('--fail-on <severity>', 'exit 1 on a finding this severe or worse').choices(SEVERITIES))
    .option('--baseline <result.json>', 'mark findings as new, unchanged or fixed; --fail-on then counts only the new')
    .option('--waivers <file>', 'accept the findings that this file lists; --fail-on does not count them')
    .addHelpText('after', AFTERWORD);
  addRuleOptions(command);
  addInputOptions(command.optionsGroup('Input:'));
  command.optionsGroup('Options:').action((inputs: string[], flags: Flags) => run(inputs, flags, signal));
};

async function run(inputs: string[], flags: Flags, signal: AbortSignal): Promise<void> {
  const { db, format, full, collectScript: scriptFile } = flags;
  const { reports, keyFile } = await planOutputs(inputs, flags);
  const review = await prepareReview(flags);

  const analysed = await loading(inputs, flags, signal, (options) =>
    analyze(inputs, { ...options, db, keepLogs: flags.logs ? undefined : false }),
  );
  const result = keyFile ? await anonymized(review(analysed), keyFile) : review(analysed);
  warnOfProblems(result.input.problems.map(({ path, message }) => ({ path, message: maskText(message) })));
  if (flags.targetVersion) warnOfPastTarget(result);
  warnOfUnjudgedRisks(result);

  const options = { full, attachment: scriptFile && basename(scriptFile) };
  if (scriptFile !== undefined) await writeWhole(scriptFile, collectScript(result), 0o755);
  for (const report of reports) {
    signal.throwIfAborted();
    await writeWhole(report.file, render(result, report.format, options));
  }
  const written = printable([reports.map(({ file }) => file), scriptFile ?? []].flat().join(', '));
  process.stdout.write(format ? render(result, format, options) : `${summarize(result)}\nWrote ${written}\n`);

  const broken = result.rules.filter(({ status }) => status === 'error');
  for (const { reason = '' } of broken) warn(`a rule failed: ${maskText(reason)}`);
  if (broken.length > 0) process.exitCode = EXIT.failure;
  else if (flags.failOn && failing(result, flags.failOn).length > 0) process.exitCode = EXIT.findings;
}

async function planOutputs(
  inputs: string[],
  flags: Flags,
): Promise<{ reports: { file: string; format: Format }[]; keyFile: string | undefined }> {
  if (flags.anonymizeKey !== undefined && !flags.anonymize) throw new InputError('--anonymize-key needs --anonymize');
  const stem = `${nameOfInput(inputs[0] ?? '')}-report`;
  const files = flags.output ?? (flags.format ? [] : [`${stem}.html`, `${stem}.md`]);
  const reports = files.map((file) => ({ file, format: formatOf(file) }));
  const keyStem = files[0]?.slice(0, -extname(files[0]).length) ?? stem;
  const keyFile = flags.anonymize ? (flags.anonymizeKey ?? `${keyStem}.key.json`) : undefined;

  const given = (...paths: (string | undefined)[]): string[] => paths.filter((path) => path !== undefined);
  await checkOutputs(
    given(...files, keyFile, flags.db, flags.collectScript),
    given(
      ...inputs,
      flags.baseline,
      flags.waivers,
      flags.admissionConfig,
      flags.graphData || undefined,
      ...(flags.rules ?? []),
    ),
  );
  return { reports, keyFile };
}

async function anonymized(original: Result, keyFile: string): Promise<Result> {
  const { anonymize } = await import('../report/anonymize.js');
  const { result, key } = anonymize(original);
  await writeWhole(keyFile, `${JSON.stringify({ tool: TOOL, version: 1, aliases: key }, null, 2)}\n`, 0o600);
  warn(`the key to the aliases is in ${keyFile}: keep it, and do not send it`);
  return result;
}
