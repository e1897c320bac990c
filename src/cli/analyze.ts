import { analyze } from '../analyze.js';
import { render } from '../report/render.js';
import { type Define, EXIT, warn, warnOfProblems } from './command.js';
import { addInputOptions, addRuleOptions, libraryOptions, type SharedFlags } from './options.js';
import { withProgressBar } from './progress.js';

export const define: Define = (command, signal) => {
  command
    .argument('<input...>')
    .option('--format <format>')
    .option('--db <file>', 'also save the tables to a DuckDB file');
  addRuleOptions(addInputOptions(command)).action(async (inputs: string[], flags: SharedFlags & { db?: string }) => {
    const result = await withProgressBar((onProgress) =>
      analyze(inputs, { ...libraryOptions(flags), db: flags.db, signal, onProgress }),
    );
    warnOfProblems(result.input.problems);
    for (const { status, reason = '' } of result.rules) {
      if (status !== 'error') continue;
      warn(`a rule failed: ${reason}`);
      process.exitCode = EXIT.failure;
    }
    process.stdout.write(render(result, 'json'));
  });
};
