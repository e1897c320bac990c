import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { analyze } from '../../src/index.js';
import { gatherlens, SAMPLE, start } from '../support/cli.js';
import { folderOf } from '../support/dump.js';
import { fileOf, tar } from '../support/packing.js';

describe('the command', () => {
  const MISUSE = {
    'a missing path': [() => ['analyze', 'nowhere.tgz'], /nowhere\.tgz does not exist/],
    'an empty file': [() => ['analyze', fileOf('dump.tgz', '')], /it is empty/],
    'an empty folder': [() => ['analyze', folderOf()], /no Kubernetes objects/],
    'a file that is no dump': [() => ['analyze', fileOf('notes.txt', 'Dear support,\n')], /not a usable cluster dump/],
    'an archive that is no dump': [
      async () => ['analyze', fileOf('a.tar', await tar({ 'a.txt': 'a' }))],
      /not a usable/,
    ],
    'an unknown command': [() => ['analyse', SAMPLE], /Did you mean analyze/],
    'a dump with no command': [() => [SAMPLE], /as in: gatherlens analyze .*must-gather/],
    'a batch folder': [() => ['analyze', folderOf({ 'gatherlens-batch.json': '{}' })], /"gatherlens query" reads it/],
    'a saved database that is cut short': [
      () => ['analyze', fileOf('a.duckdb', '\0\0\0\0\0\0\0\0DUCK')],
      /cannot open .* as a file saved by --db/,
    ],
    'a number of threads that is none': [() => ['analyze', SAMPLE, '--threads', 'all'], /must be a whole number/],
    'an unknown rule': [() => ['analyze', SAMPLE, '--only', 'selinx'], /no rule or area is named "selinx"/],
    'a pod as an input': [() => ['logs', SAMPLE, 'shop/cart'], /write -n shop --pod cart$/m],
    'a pod as oc names it': [() => ['logs', SAMPLE, 'pod/cart'], /write --pod cart$/m],
    'a client without --': [() => ['serve', SAMPLE, 'oc', 'get', 'pods', '-A'], /: -- oc get pods -A$/m],
    'an unknown option of serve': [() => ['serve', SAMPLE, '--port', '1'], /unknown option '--port'/],
    'a query for the findings of a dump': [() => ['query', SAMPLE, 'FROM findings'], /analyze INPUT --format json/],
    'a bad target version': [() => ['analyze', SAMPLE, '--target-version', 'next'], /must be like 5\.1/],
    'a bad memory limit': [() => ['analyze', SAMPLE, '--memory-limit', 'lots'], /such as 512MB/],
    'an unknown limit': [() => ['analyze', SAMPLE, '--limit', 'size=1'], /The limits are/],
    'an unwritable database': [() => ['analyze', SAMPLE, '--db', 'no/such/folder.duckdb'], /no\/such/],
  };
  for (const [name, [args, message]] of Object.entries(MISUSE)) {
    it(`exits 2 with one line, and writes nothing, for ${name}`, async () => {
      const { code, stdout, stderr, cwd } = await gatherlens(await args());
      assert.deepEqual([code, stdout, readdirSync(cwd)], [2, '', []]);
      assert.match(stderr, /^gatherlens: .+\n$/);
      assert.match(stderr, message);
    });
  }

  it('lists the rules, and describes one', async () => {
    const listed = JSON.parse((await gatherlens(['rules', 'selinux', '--format', 'json'])).stdout);
    assert.deepEqual([...new Set(listed.map(({ area }) => area))], ['selinux']);
    assert.match((await gatherlens(['rules', 'selinux-label-conflict'])).stdout, /\nremedy: [^]*SELECT/);
  });

  it('warns of a target version that the cluster is past', async () => {
    const warnings = [];
    for (const target of ['4.9', '1.35', '5.0', '1.37']) {
      const flags = ['--target-version', target, '--only', 'crash-loop', '--format', 'json'];
      warnings.push(/older than the cluster's 5\.0/.test((await gatherlens(['analyze', SAMPLE, ...flags])).stderr));
    }
    assert.deepEqual(warnings, [true, true, false, false]);
  });

  it('takes -o for the folder of a batch', async () => {
    const { code, cwd } = await gatherlens(['batch', SAMPLE, '-o', 'fleet', '--only', 'crash-loop', '--threads', '0']);
    assert.deepEqual([code, readdirSync(cwd)], [0, ['fleet']]);
  });

  const WAITS = {
    'waiting for input': ['analyze', '-'],
    'a long query': ['query', SAMPLE, 'SELECT sum(hash(range)) FROM range(1000000000000)'],
  };
  for (const [signal, exitCode, name] of [
    ['SIGINT', 130, 'waiting for input'],
    ['SIGINT', 130, 'a long query'],
    ['SIGHUP', 129, 'waiting for input'],
    ['SIGQUIT', 131, 'waiting for input'],
  ]) {
    it(`stops on ${signal} during ${name}, and leaves no temporary file`, async () => {
      const TMPDIR = folderOf();
      const { child, ended } = start(WAITS[name], { input: null, env: { TMPDIR } });
      while (readdirSync(TMPDIR).length === 0) await setTimeout(20);
      await setTimeout(500);
      child.kill(signal);
      const { code, cwd } = await ended;
      assert.deepEqual([code, readdirSync(TMPDIR), readdirSync(cwd)], [exitCode, [], []]);
    });
  }
});

describe('the library', () => {
  it('reports progress, and stops at any stage with the reason of its signal', async () => {
    for (const stage of ['reading', 'judging']) {
      const controller = new AbortController();
      const onProgress = (progress) => progress.stage === stage && controller.abort(new Error(stage));
      await assert.rejects(analyze(SAMPLE, { signal: controller.signal, onProgress }), { message: stage });
    }
  });

  it('analyses clusters side by side without mixing them', async () => {
    const other = fileOf('node.yaml', 'apiVersion: v1\nkind: Node\nmetadata: {name: n}\n');
    const together = await Promise.all([analyze(SAMPLE), analyze(other)]);
    assert.deepEqual(together, [await analyze(SAMPLE), await analyze(other)]);
  });
});

describe('gatherlens rules', () => {
  it('offers the rules that have a word in their id or title', async () => {
    const { code, stdout, stderr } = await gatherlens(['rules', 'oomkilled']);
    assert.equal(code, 2);
    assert.match(stderr, /no rule or area is named "oomkilled"; these have it/);
    assert.match(stdout, /^out-of-memory /m);
    assert.doesNotMatch(stdout, /drain-blocked/);
  });
});
