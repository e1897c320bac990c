import { once } from 'node:events';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { openLoadedCluster } from '../cluster/open.js';
import { causeOf, InputError } from '../common/errors.js';
import { serverFactory } from '../mcp/server.js';
import { type Define, warn, warnOfProblems } from './command.js';
import { explainBatchFolder } from './load.js';
import { addInputOptions, addRuleOptions, libraryOptions, type SharedFlags } from './options.js';

const EXAMPLE = `
In a client's configuration:
  {"mcpServers": {"dump": {"command": "gatherlens", "args": ["mcp", "/cases/0412/must-gather.tar.gz"]}}}`;

export const define: Define = (command, signal) => {
  command
    .description('Offer a dump to an assistant as an MCP server, over standard input and output. Answers are masked.')
    .argument('<input...>', 'a dump, or a file saved by --db')
    .option('--no-query', 'leave out the SQL tool, with which a value can be read around the masking')
    .addHelpText('after', EXAMPLE);
  addRuleOptions(addInputOptions(command)).action(async (inputs: string[], flags: SharedFlags & { query: boolean }) => {
    if (inputs.includes('-')) throw new InputError('standard input carries the protocol, so the dump must be a file');
    const leaving = new AbortController();
    const ended = AbortSignal.any([signal, leaving.signal]);
    const isOver = once(ended, 'abort');
    process.stdin.once('end', () => leaving.abort());
    const cluster = openLoadedCluster(inputs, { ...libraryOptions(flags), signal: ended }).catch((error: unknown) =>
      explainBatchFolder(error, inputs),
    );
    const server = serveStdio(serverFactory(cluster, { hasQuery: flags.query }), {
      onerror: (error) => warn(causeOf(error)),
    });
    try {
      const loaded = await cluster;
      warnOfProblems(loaded.input.problems);
      await isOver;
      await loaded.close();
      signal.throwIfAborted();
    } catch (error) {
      // A client may leave while the dump still loads.
      if (error !== leaving.signal.reason) throw error;
    } finally {
      await server.close();
    }
  });
};
