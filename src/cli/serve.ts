import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type LoadedCluster, openWithoutRules } from '../cluster/open.js';
import { InputError } from '../common/errors.js';
import { makeTempFolder } from '../common/files.js';
import { shellWord } from '../common/shell.js';
import { refuseToReplace, writeKubeconfig } from '../serve/kubeconfig.js';
import { startServer } from '../serve/server.js';
import { type Define, warn, warnOfProblems } from './command.js';
import { isMissing, loading } from './load.js';
import { addInputOptions, type SharedFlags } from './options.js';
import { proxyVariables, runClient } from './run-client.js';

interface Flags extends SharedFlags {
  kubeconfig?: string;
}

const EXAMPLES = `
Examples:
  gatherlens serve must-gather.tar.gz -- k9s
  gatherlens serve must-gather.tar.gz -- oc get pods -A
  gatherlens serve cluster.duckdb --kubeconfig dump.kubeconfig`;

export const define: Define = (command, signal) => {
  command
    .usage('[options] <input...> [-- command...]')
    .description('Offer a dump to oc, kubectl and k9s as a read-only Kubernetes API, on loopback. Nothing is masked.')
    .argument('<input...>', 'a dump or a file saved by --db, and after -- a command to run against it')
    .option('--kubeconfig <file>', 'write the kubeconfig here, once the server is ready (default: a temporary file)')
    // They may be those of a client that lacks its `--`.
    .allowUnknownOption()
    .addHelpText('after', EXAMPLES);
  addInputOptions(command).action(async (args: string[], flags: Flags) => {
    const client = process.argv.includes('--') ? process.argv.slice(process.argv.indexOf('--') + 1) : [];
    const inputs = args.slice(0, args.length - client.length);
    if (inputs.length === 0) throw new InputError('serve takes a dump before the --');
    refuseClientAsInput(inputs);
    if (flags.kubeconfig) await refuseToReplace(flags.kubeconfig);
    const cluster = await load(inputs, flags, signal);
    try {
      warnOfProblems(cluster.input.problems);
      await serve(cluster, client, flags, signal);
    } finally {
      await cluster.close();
    }
  });
};

function refuseClientAsInput(inputs: string[]): void {
  const at = inputs.findIndex(isMissing);
  const word = inputs[at];
  if (word?.startsWith('-')) throw new InputError(`unknown option '${word}'`);
  if (at <= 0) return;
  const client = inputs.slice(at).map((each) => (/^-[\w=-]+$/.test(each) ? each : shellWord(each)));
  throw new InputError(`${word} does not exist; to run a command, put -- before it: -- ${client.join(' ')}`);
}

/** Ctrl-C stops the loading. Later it is for the client, and the dump must stay open. */
async function load(inputs: string[], flags: Flags, signal: AbortSignal): Promise<LoadedCluster> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort(signal.reason);
  signal.addEventListener('abort', stop);
  return loading(inputs, flags, stopping.signal, (options) => openWithoutRules(inputs, options)).finally(() =>
    signal.removeEventListener('abort', stop),
  );
}

async function serve(cluster: LoadedCluster, client: string[], flags: Flags, signal: AbortSignal): Promise<void> {
  const [folder, server] = [await makeTempFolder(), await startServer(cluster)];
  const kubeconfig = resolve(flags.kubeconfig ?? join(folder, 'kubeconfig'));
  try {
    await writeKubeconfig(kubeconfig, server.url);
    signal.throwIfAborted();
    if (client.length > 0) {
      const env = { KUBECONFIG: kubeconfig, KUBECACHEDIR: join(folder, 'cache'), ...proxyVariables(server.origin) };
      process.exitCode = await runClient(client, env);
    } else {
      warn('ready. Run this line in another shell, and press Ctrl-C here to stop:');
      process.stdout.write(`export KUBECONFIG=${shellWord(kubeconfig)}\n`);
      await once(signal, 'abort');
    }
  } finally {
    await Promise.allSettled([server.close(), rm(kubeconfig), rm(folder, { recursive: true })]);
  }
}
