import assert from 'node:assert/strict';
import { statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { findInputs, versionOf } from '../../src/batch/inputs.js';
import { until } from '../support/batch.js';
import { folderOf } from '../support/dump.js';

function inputsIn(paths, named = ['.']) {
  const folder = folderOf(Object.fromEntries(paths.map((path) => [path, ''])));
  return findInputs(named.map((path) => join(folder, path))).map((path) => relative(folder, path) || '.');
}

describe('the inputs of a batch', () => {
  it('are the files of a folder at any depth, without hidden ones', () => {
    assert.deepEqual(inputsIn(['b.tgz', 'mon/a.tgz', 'tue/a.tgz', '.upload.tgz']), ['b.tgz', 'mon/a.tgz', 'tue/a.tgz']);
  });

  it('take an unpacked dump as one', () => {
    assert.deepEqual(inputsIn(['config/id', 'config/node/a.json']), ['.']);
    assert.deepEqual(inputsIn(['namespaces/shop/core/pods.yaml']), ['.']);
  });

  it('take the dumps of several must-gather images as one', () => {
    assert.deepEqual(inputsIn(['a/timestamp', 'a/x/namespaces/n/n.yaml', 'a/y/namespaces/n/n.yaml']), ['a']);
    assert.deepEqual(inputsIn(['must-gather.local.1/x/namespaces/n/n.yaml', 'must-gather.local.1/y/z']), [
      'must-gather.local.1',
    ]);
  });

  it('tell apart dumps, folders of manifests and archives that lie side by side', () => {
    const paths = ['a/config/id', 'b/cluster-resources/nodes.json', 'c/pods.yaml', 'c/nodes.yaml', 'd.yaml', 'e.zip'];
    assert.deepEqual(inputsIn(paths), ['a', 'b', 'c', 'd.yaml', 'e.zip']);
  });

  it('count a split archive once, however it is named', () => {
    const parts = ['a.tar.gz-00', 'a.tar.gz-01'];
    assert.deepEqual(inputsIn(parts), ['a.tar.gz-00']);
    assert.deepEqual(inputsIn(parts, ['a.tar.gz-01', '.']), ['a.tar.gz-00']);
  });

  it('keep a path that does not exist, so that it is reported', () => {
    assert.deepEqual(inputsIn([], ['gone.tgz']), ['gone.tgz']);
  });

  it('leave out a batch folder', () => {
    assert.deepEqual(inputsIn(['a.tgz', 'out/gatherlens-batch.json', 'out/clusters.parquet']), ['a.tgz']);
  });

  it('end at a link that leads in a circle', () => {
    const folder = folderOf({ 'day/a.tgz': '' });
    symlinkSync(folder, join(folder, 'day/again'));
    assert.deepEqual(findInputs([folder]), [join(folder, 'day/a.tgz')]);
  });

  it('keep their version when something changes behind a link, which is not read', () => {
    const [dump, outside] = [folderOf({ 'config/id': '' }), folderOf({ 'inner/old': '' })];
    symlinkSync(outside, join(dump, 'outside'));
    const before = versionOf(dump);
    writeFileSync(join(outside, 'inner/new'), '');
    assert.deepEqual(versionOf(dump), before);
  });

  for (const [input, file] of [
    ['a.tgz', 'a.tgz'],
    ['b.zip.001', 'b.zip.002'],
    ['dump', 'dump/config/id'],
  ]) {
    it(`change their version with ${file}, even at the same size and modification time`, async () => {
      const folder = folderOf({ 'a.tgz': 'old', 'b.zip.001': 'old', 'b.zip.002': 'old', 'dump/config/id': 'old' });
      const path = join(folder, file);
      utimesSync(path, 1000, 1000);
      const before = versionOf(join(folder, input));
      assert.deepEqual(versionOf(join(folder, input)), before);
      const { ctimeMs } = statSync(path);
      // The file system's clock moves in steps.
      await until(() => (writeFileSync(path, 'new'), utimesSync(path, 1000, 1000), statSync(path).ctimeMs > ctimeMs));
      assert.notDeepEqual(versionOf(join(folder, input)), before);
    });
  }
});
