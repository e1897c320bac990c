import assert from 'node:assert/strict';
import { join } from 'node:path';
import { gatherlens } from '../support/cli.js';
import { dumpOf, folderOf } from '../support/dump.js';
import { answersOf, graphFiles, graphOf, onPlatform, risk } from '../support/graph-data.js';

describe('analyze --graph-data', () => {
  const graph = graphOf([risk('Slow', '4.21.1'), risk('Aws', '4.21.2', { promql: onPlatform('AWS') })]);
  const dump = dumpOf({ version: '4.20.2' });
  const run = (target, more, env) =>
    gatherlens(
      ['analyze', dump, '--only', 'upgrade-blocked', '--format', 'json', '--target-version', target, ...more],
      { env },
    );
  const upgradeIn = ({ stdout }) => JSON.parse(stdout).upgrade;

  it('comes from the variable, which the flag replaces or turns off', async () => {
    const env = { GATHERLENS_GRAPH_DATA: graph };
    assert.deepEqual(answersOf(upgradeIn(await run('4.21.1', [], env))), { Slow: true });
    assert.deepEqual(upgradeIn(await run('4.21.1', ['--graph-data', graphOf([])], env)).knownRisks, []);
    assert.equal(upgradeIn(await run('4.21.1', ['--graph-data', ''], env)).knownRisks, undefined);
  });

  it('is wrong usage when it is of a later schema', async () => {
    const later = folderOf({ ...graphFiles([]), version: '2.0.0' });
    const { code, stdout, stderr } = await run('4.21.1', ['--graph-data', later]);
    assert.deepEqual([code, stdout], [2, '']);
    assert.match(stderr, /^gatherlens: cannot use the graph data .*: it has schema version 2\.0\.0, .*\n$/);
  });

  it('warns of a target that it does not know', async () => {
    const { code, stderr } = await run('4.21.30', ['--graph-data', graph]);
    assert.equal(code, 0);
    assert.match(stderr, /not evaluated\. 4\.21\.30 is in no channel of the graph data.* newest release is 4\.22\.3/);
  });

  it('loads the PromQL parser only for a query', async () => {
    const hook = `export function resolve(name, context, next) {
      if (name.includes('lezer')) throw new Error('the parser was loaded');
      return next(name, context);
    }`;
    const register = `import { register } from 'node:module'; register('./hook.mjs', import.meta.url);`;
    const env = {
      NODE_OPTIONS: `--no-deprecation --import=${join(folderOf({ 'hook.mjs': hook, 'register.mjs': register }), 'register.mjs')}`,
    };
    const quiet = graphOf([risk('Slow', '4.21.1')]);
    assert.equal((await run('4.21.1', ['--graph-data', quiet], env)).code, 0);
    const { code, stderr, stdout } = await run('4.21.2', ['--graph-data', graph], env);
    assert.deepEqual([code, stderr], [3, 'gatherlens: a rule failed: declared-risks: the parser was loaded\n']);
    assert.equal(upgradeIn({ stdout }).knownRisks, undefined);
  });
});
