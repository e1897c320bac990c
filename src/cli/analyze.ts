import { Option } from 'commander';
import { analyze } from '../analyze.js';
import { SEVERITIES, type Severity } from '../model/result.js';
import { FORMATS, type Format, render } from '../report/render.js';
import { type Define, EXIT, warn, warnOfProblems } from './command.js';
import { addInputOptions, addRuleOptions, libraryOptions, repeated, type SharedFlags } from './options.js';
import { checkOutputs, formatOf, nameOfInput, writeOutput } from './outputs.js';
import { withProgressBar } from './progress.js';

interface Flags extends SharedFlags {
  output?: string[];
  format?: Format;
  db?: string;
  failOn?: Severity;
}

export const define: Define = (command, signal) => {
  command
    .description('Analyse one cluster. Without -o or --format, write NAME-report.html and NAME-report.md here.')
    .argument('<input...>', 'archives, folders or files of objects, all of one cluster; - is standard input')
    .option('-o, --output <file>', 'write a report, in the format of its extension (repeatable)', repeated)
    .addOption(new Option('--format <format>', 'print a report').choices(FORMATS))
    .addOption(new Option('--fail-on <severity>', 'exit 1 on a finding this severe or worse').choices(SEVERITIES))
    .option('--db <file>', 'also save the tables to a DuckDB file');
  addRuleOptions(addInputOptions(command)).action(async (inputs: string[], flags: Flags) => {
    const name = nameOfInput(inputs[0] ?? '');
    const files = flags.output ?? (flags.format ? [] : [`${name}-report.html`, `${name}-report.md`]);
    files.forEach(formatOf);
    await checkOutputs([...files, ...(flags.db ? [flags.db] : [])], inputs);
    const result = await withProgressBar((onProgress) =>
      analyze(inputs, { ...libraryOptions(flags), db: flags.db, signal, onProgress }),
    );
    warnOfProblems(result.input.problems);
    for (const file of files) await writeOutput(file, render(result, formatOf(file)));
    process.stdout.write(
      flags.format ? render(result, flags.format) : `${result.findings.length} findings. Wrote ${files.join(', ')}\n`,
    );
    const failing = flags.failOn ? SEVERITIES.slice(0, SEVERITIES.indexOf(flags.failOn) + 1) : [];
    if (result.findings.some(({ severity }) => failing.includes(severity))) process.exitCode = EXIT.findings;
    for (const { status, reason = '' } of result.rules) {
      if (status !== 'error') continue;
      warn(`a rule failed: ${reason}`);
      process.exitCode = EXIT.failure;
    }
  });
};
