import { Option } from 'commander';
import { InputError } from '../common/errors.js';
import { query } from '../query.js';
import { type Define, warnOfProblems } from './command.js';
import { addInputOptions, libraryOptions, type SharedFlags } from './options.js';
import { withProgressBar } from './progress.js';
import { formatRows, ROW_FORMATS, type RowFormat } from './rows.js';

const AFTERWORD = `
Examples:
  gatherlens query must-gather.tar.gz "SELECT namespace, name FROM pods WHERE node IS NULL"
  gatherlens query cluster.duckdb "FROM selinux_conflicts" --format csv
  gatherlens query fleet "SELECT rule, count(DISTINCT capture) FROM findings JOIN clusters USING (capture) WHERE is_latest GROUP BY rule"`;

export const define: Define = (command, signal) => {
  command
    .usage('[options] <input...> <sql>')
    .description(
      'Run one SELECT over a dump, a file saved by --db, or a batch folder. "SHOW TABLES" lists the tables, and ' +
        '"DESCRIBE pods" the columns of one.',
    )
    .argument('<arguments...>', 'the inputs, then the SQL')
    .addOption(new Option('--format <format>', 'how to print the rows').choices(ROW_FORMATS).default('table'))
    .option('--rules <folder>', 'also see the tables of this rule pack', (folder) => [folder])
    .addHelpText('after', AFTERWORD);
  addInputOptions(command).action(async (args: string[], flags: SharedFlags & { format: RowFormat }) => {
    const sql = args.pop();
    if (!sql || args.length === 0) throw new InputError('query takes an input, then a SELECT statement in quotes');
    const answer = await withProgressBar((onProgress) =>
      query(args, sql, { ...libraryOptions(flags), signal, onProgress }),
    ).catch(explainNoFindings);
    warnOfProblems(answer.problems);
    process.stdout.write(formatRows(answer, flags.format));
  });
};

/** A query runs no rules, so only a batch folder has their results. */
function explainNoFindings(error: unknown): never {
  const [, table] = /Table with name (findings|rule_outcomes) does not exist/i.exec(String(error)) ?? [];
  if (!table) throw error;
  throw new InputError(
    `only a batch folder has the table ${table}; for one cluster, use "gatherlens analyze INPUT --format json"`,
  );
}
