import { Option } from 'commander';
import { type DiffOptions, diff } from '../cluster/diff/diff.js';
import { DIFF_FORMATS, type DiffFormat, notComparedInWords, renderDiff } from '../report/diff.js';
import { type Define, warn, warnOfProblems } from './command.js';
import { loading } from './load.js';
import { addInputOptions, type SharedFlags } from './options.js';

interface Flags extends SharedFlags, Pick<DiffOptions, 'all' | 'differentClusters'> {
  format: DiffFormat;
}

const EXAMPLE = `
Example:
  gatherlens diff monday.tar.gz friday.tar.gz`;

export const define: Define = (command, signal) => {
  command
    .description('Say what changed between two captures of a cluster: its configuration by field, then its health.')
    .argument('<before>', 'the earlier dump, or a file saved by --db')
    .argument('<after>', 'the later one')
    .addOption(new Option('--format <format>', 'how to print the changes').choices(DIFF_FORMATS).default('text'))
    .option('--all', 'also show resource versions, times, events, leases and replaced pods')
    .option('--different-clusters', 'compare the inputs even if they are of two clusters')
    .addHelpText('after', EXAMPLE);
  addInputOptions(command).action(async (before: string, after: string, flags: Flags) => {
    const { all, differentClusters, format } = flags;
    const found = await loading([before, after], flags, signal, (options) =>
      diff(before, after, { ...options, all, differentClusters }),
    );
    warnOfProblems(found.problems);
    // The other formats say what was not compared themselves.
    for (const note of [...found.warnings, ...(format === 'json' ? notComparedInWords(found) : [])]) warn(note);
    process.stdout.write(renderDiff(found, format));
  });
};
