import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DuckDBInstance } from '@duckdb/node-api';
import { prepare } from '../../src/batch/settings.js';
import { analyze, query, render } from '../../src/index.js';
import { assertSucceeded, clusterFile, clusterFiles, fleetOf, podRule, rowsIn } from '../support/batch.js';
import { gatherlens } from '../support/cli.js';
import { folderOf } from '../support/dump.js';
import { compress, tar } from '../support/packing.js';
import { requireProgram } from '../support/programs.js';

const CONFLICTS = 'cluster:selinux_warning_controller_selinux_volume_conflict:count';

function assertRefused({ code, stdout, stderr }, pattern) {
  assert.deepEqual({ code, stdout }, { code: 2, stdout: '' });
  assert.match(stderr, /^gatherlens: .*\n$/);
  assert.match(stderr, pattern);
}

describe('gatherlens batch', () => {
  describe('over good and bad inputs', () => {
    const files = { 'mon/x.json': clusterFile('a'), 'tue/x.json': clusterFile('b'), 'c.json': clusterFile('c') };
    const { inputs, rules, args } = fleetOf({ ...files, 'bad.tgz': 'no archive' });
    const out = join(folderOf(), "day=1 [it's *]");
    const run = () => gatherlens(args(out, '--jobs', '1', '--reports', 'html,md'));
    const resultOf = async (id) =>
      join(out, (await rowsIn(out, `SELECT result FROM clusters WHERE cluster_id = '${id}'`))[0].result);
    let first;
    before(async () => (first = await run()));

    it('records the bad one and succeeds', async () => {
      assertSucceeded(first);
      assert.match(first.stdout, /3 captures of 3 clusters: 3 analysed now, 0 earlier\. 1 input failed/);
      assert.match(first.stdout, /^rule +clusters +severity\n.*\npod-seen +\d +Warning$/m);
      assert.match(first.stderr, /bad\.tgz is not a usable cluster dump/);
      assert.deepEqual(await rowsIn(out, 'SELECT input, kind FROM failures'), [
        { input: join(inputs, 'bad.tgz'), kind: 'unusable' },
      ]);
    });

    it('keeps apart the clusters of one worker, and inputs of one name', async () => {
      assert.deepEqual(
        await rowsIn(out, 'SELECT cluster_id, name FROM findings ORDER BY ALL'),
        ['a', 'b', 'c'].map((id) => ({ cluster_id: id, name: id })),
      );
    });

    it('stores what analyze gives', async () => {
      const result = await analyze(join(inputs, 'tue/x.json'), { rules: [rules], only: ['test'] });
      const path = await resultOf('b');
      assert.equal(readFileSync(path, 'utf8'), render(result, 'json'));
      assert.equal(readFileSync(join(dirname(path), 'report.md'), 'utf8'), render(result, 'md'));
    });

    it('writes tables that plain DuckDB reads', async () => {
      const copy = join(folderOf({ 't.parquet': readFileSync(join(out, 'rule_outcomes.parquet')) }), 't.parquet');
      const instance = await DuckDBInstance.create();
      const reader = await (await instance.connect()).runAndReadAll(`SELECT DISTINCT rule, status FROM '${copy}'`);
      instance.closeSync();
      assert.deepEqual(reader.getRows(), [['pod-seen', 'failed']]);
    });

    it('lets a query read the tables and no other file', async () => {
      await assert.rejects(query(out, `FROM read_text('${join(inputs, 'c.json')}')`), /disabled by configuration/);
      await assert.rejects(query(out, 'DROP VIEW clusters'), /only a single SELECT/);
    });

    it('analyses again only a changed input and a damaged result', async () => {
      writeFileSync(join(inputs, 'c.json'), clusterFile('c', 'renamed'));
      truncateSync(await resultOf('a'), 10);
      assert.match((await run()).stdout, /2 analysed now, 1 earlier/);
      const rows = await rowsIn(out, 'SELECT list(name ORDER BY name) AS names FROM findings');
      assert.deepEqual(rows, [{ names: ['a', 'b', 'renamed'] }]);
    });

    it('analyses everything again when a rule changes, and exits 3 when it fails', async () => {
      writeFileSync(join(rules, 'pod-seen.sql'), podRule().replace('FROM pods', 'FROM nowhere'));
      const { code, stdout, stderr } = await run();
      assert.equal(code, 3);
      assert.match(stdout, /3 analysed now, 0 earlier/);
      assert.match(stderr, /a rule failed on 3 captures: .*nowhere/);
      assert.deepEqual(await rowsIn(out, 'FROM findings'), []);
    });
  });

  it('tells apart the settings that change a result, and no others', async () => {
    const digestOf = async (options, reports = []) =>
      (await prepare({ only: ['selinux-change-policy-invalid'], ...options }, reports)).settings.digest;
    const plain = await digestOf({});
    assert.equal(await digestOf({ threads: 3 }, ['json']), plain);
    assert.notEqual(await digestOf({ targetVersion: '5.1' }), plain);
    assert.notEqual(await digestOf({}, ['html']), plain);
  });

  it('tells apart admission configurations that differ only in a file that they name', async () => {
    const folder = folderOf({
      'admission.yaml': 'kind: AdmissionConfiguration\nplugins: [{name: PodNodeSelector, path: selectors.yaml}]',
    });
    const options = { only: ['selinux-change-policy-invalid'], admissionConfig: join(folder, 'admission.yaml') };
    const digestWith = async (selector) => {
      writeFileSync(join(folder, 'selectors.yaml'), `podNodeSelectorPluginConfig: {shop: ${selector}}`);
      return (await prepare(options, [])).settings.digest;
    };
    assert.notEqual(await digestWith('zone=a'), await digestWith('zone=b'));
  });

  it('makes a capture of each cluster in a telemetry file, from a list on standard input', async () => {
    const answer = (id, count) => ({
      metric: { __name__: CONFLICTS, _id: id, property: 'SELinuxLabel' },
      value: [1_800_000_000, count],
    });
    const inputs = folderOf({
      'old.prom.gz': gzipSync(
        ['_id="a",', '_id="b",', '']
          .map((id) => `${CONFLICTS}{${id}property="SELinuxLabel"} 4 1700000000000\n`)
          .join(''),
      ),
      'new.json': JSON.stringify({ data: { resultType: 'vector', result: [answer('b', '0'), answer('c', '2')] } }),
    });
    const out = folderOf();
    const list = { input: 'old.prom.gz\r\n\nnew.json\nold.prom.gz\n', cwd: inputs };
    assertSucceeded(await gatherlens(['batch', '-', '--out', out, '--only', 'selinux'], list));
    const sql = `SELECT cluster_id, is_latest, capture IN (SELECT capture FROM findings) AS affected
                 FROM clusters ORDER BY cluster_id, captured_at`;
    assert.deepEqual((await rowsIn(out, sql)).map(Object.values), [
      ['a', true, true],
      ['b', false, true],
      ['b', true, false],
      ['c', true, true],
    ]);
    assert.match((await rowsIn(out, 'FROM failures'))[0].message, /no _id label .*: 1$/);
  });

  it('reads an xz archive in a worker', async function () {
    requireProgram(this, 'xz');
    const { args } = fleetOf({
      'a.tar.xz': compress('xz', await tar({ 'a.json': clusterFile('a'), 'x.log': randomBytes(2 ** 21) })),
    });
    const out = folderOf();
    assertSucceeded(await gatherlens(args(out)));
    assert.deepEqual(await rowsIn(out, 'SELECT cluster_id FROM clusters'), [{ cluster_id: 'a' }]);
  });

  it('exits 2 when no input is usable, and still records why', async () => {
    const out = folderOf();
    const { args } = fleetOf({});
    assertRefused(await gatherlens(args(out)), /found no input/);
    assertRefused(await gatherlens(args(out, 'gone.tgz')), /no input could be analysed: .*gone\.tgz does not exist/);
    assert.deepEqual(await rowsIn(out, 'SELECT kind FROM failures'), [{ kind: 'unusable' }]);
  });

  it('refuses a wrong option before it writes anything', async () => {
    const out = join(folderOf(), 'out');
    const { args } = fleetOf(clusterFiles('a'));
    assertRefused(await gatherlens(args(out, '--target-version', 'soon')), /target version/);
    assertRefused(await gatherlens(args(out, '--jobs', '0')), /above 0/);
    assert.equal(existsSync(out), false);
  });

  it('leaves alone a folder that is not its own', async () => {
    const out = folderOf({ 'notes.txt': 'mine' });
    assertRefused(await gatherlens(fleetOf(clusterFiles('a')).args(out)), /neither empty nor a batch folder/);
    assert.deepEqual(readdirSync(out), ['notes.txt']);
  });

  it('refuses a folder of a later format', async () => {
    const out = folderOf({ 'gatherlens-batch.json': '{"formatVersion":2}' });
    assertRefused(await gatherlens(fleetOf(clusterFiles('a')).args(out)), /a later release/);
    await assert.rejects(query(out, 'FROM clusters'), /a later release/);
    assert.deepEqual(readdirSync(out), ['gatherlens-batch.json']);
  });
});
