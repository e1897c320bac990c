import { Option } from 'commander';
import { explain } from '../cluster/analyze.js';
import { InputError } from '../common/errors.js';
import { printableJson } from '../common/terminal.js';
import { fill } from '../report/templates.js';
import { type Define, warnOfProblems } from './command.js';
import { loading } from './load.js';
import { addInputOptions, type SharedFlags } from './options.js';

const EXAMPLE = `
Example:
  gatherlens explain must-gather.tar.gz inspect-shop shop/cart-5d8f7c6b9-x2k4p`;

export const define: Define = (command, signal) => {
  command
    .usage('[options] <input...> <namespace/pod>')
    .description('Say what keeps a Pending pod off each node, and the smallest change that would get it scheduled.')
    .argument('<arguments...>', 'a dump or a file saved by --db, then the pod')
    .addOption(new Option('--format <format>', 'how to print the answer').choices(['text', 'json']).default('text'))
    .addHelpText('after', EXAMPLE);
  addInputOptions(command).action(async (args: string[], flags: SharedFlags & { format: 'text' | 'json' }) => {
    const pod = args.pop();
    if (!pod || args.length === 0) throw new InputError('explain takes an input, then a pod as NAMESPACE/POD');
    const explanation = await loading(args, flags, signal, (options) => explain(args, pod, options));
    warnOfProblems(explanation.problems);
    process.stdout.write(flags.format === 'json' ? printableJson(explanation) : fill('text/explanation', explanation));
  });
};
