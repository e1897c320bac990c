import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { analyze } from '../../src/index.js';
import { dumpFiles, folderOf, toYaml } from '../support/dump.js';
import { ingested } from '../support/ingested.js';
import { assertMatches } from '../support/matching.js';
import { pod } from '../support/objects.js';
import { compress, fileOf, tar, zip } from '../support/packing.js';
import { requireProgram } from '../support/programs.js';

const files = dumpFiles({ objects: [pod('shop/web')] });
const MEGABYTE = 2 ** 20;

describe('limits', () => {
  it('refuses a decompression bomb, even in a file that nothing reads', async () => {
    const header = (await tar({ 'big.log': Buffer.alloc(0) })).subarray(0, 512);
    header.write('77777777777', 124);
    header.fill(' ', 148, 156).write(
      `${header
        .reduce((sum, byte) => sum + byte)
        .toString(8)
        .padStart(6, '0')}\0`,
      148,
    );
    const bomb = Buffer.concat([gzipSync(header), ...Array(400).fill(gzipSync(Buffer.alloc(MEGABYTE)))]);
    await assert.rejects(ingested(fileOf('bomb.tgz', bomb)), /decompression bomb.*--limit compression-ratio=N/);
  });

  describe('a bomb of objects, which would take minutes to parse', () => {
    const objects = Buffer.alloc(MEGABYTE, '---\napiVersion: v1\nkind: Node\nmetadata:\n  name: abcdefghijklmnop\n');
    const refusal = { name: 'InputError', message: /decompression bomb/ };

    it('is refused before any is parsed', async function () {
      requireProgram(this, 'zstd');
      const bomb = fileOf('nodes.yaml.zst', Buffer.concat(Array(400).fill(compress('zstd', objects))));
      await assert.rejects(ingested(bomb), refusal);
    });

    it('is refused in a zip, by the size that the index gives', async function () {
      requireProgram(this, 'zip');
      const bomb = zip({ 'nodes.yaml': objects });
      bomb.writeUInt32LE(2 ** 30, bomb.lastIndexOf('PK\x01\x02') + 24);
      await assert.rejects(ingested(fileOf('nodes.zip', bomb)), refusal);
    });
  });

  it('refuses an alias bomb and a circular alias', async () => {
    const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`).join()}]`);
    await assert.rejects(ingested(fileOf('bomb.yaml', ['l0: &l0 x', ...levels].join('\n'))), /aliases expand/);
    await assert.rejects(ingested(fileOf('loop.yaml', 'a: &a [*a]')), /--limit/);
  });

  it('reads ordinary aliases and merge keys', async () => {
    const text =
      'kind: List\nitems:\n- &a {apiVersion: v1, kind: Node, metadata: {name: a}}\n- {<<: *a, metadata: {name: b}}\n';
    assertMatches(await ingested(fileOf('nodes.yaml', text)), { objects: ['Node/a', 'Node/b'] });
  });

  it('refuses deep nesting in JSON, flow YAML and block YAML', async () => {
    for (const text of [
      '['.repeat(5000) + ']'.repeat(5000),
      `a: ${'['.repeat(5000)}${']'.repeat(5000)}`,
      `${'- '.repeat(300)}x\n`,
    ]) {
      await assert.rejects(ingested(fileOf('deep.yaml', text)), /yaml-depth limit/);
    }
  });

  it('refuses an input past the unpacked size or the number of entries', async () => {
    const dump = fileOf('dump.tgz', gzipSync(await tar(files)));
    await assert.rejects(ingested(dump, { limits: { 'unpacked-size': 1000 } }), /unpacked-size limit of 1000/);
    await assert.rejects(ingested(dump, { limits: { entries: 2 } }), /entries limit of 2/);
  });

  it('opens nested archives up to the limit', async () => {
    let bytes = await tar(files);
    for (let depth = 1; depth < 5; depth++) bytes = await tar({ inner: bytes });
    await assert.rejects(ingested(fileOf('dump', bytes)), /archive-depth limit of 4/);
    assertMatches(await ingested(fileOf('dump', bytes), { limits: { 'archive-depth': 5 } }), { complete: true });
  });

  it('leaves out an object past its limit, and goes on', async () => {
    const dump = folderOf({
      ...files,
      'namespaces/a/core/pods.yaml': toYaml(pod('a/huge', { annotations: { a: 'x'.repeat(9000) } })),
    });
    assertMatches(await ingested(dump, { limits: { 'object-size': 5000 } }), {
      problems: [{ message: /object-size limit/ }],
    });
  });
});

describe('large lists', () => {
  const items = Array.from({ length: 1500 }, (_, n) =>
    pod(`shop/p${n}`, { annotations: { note: `- "],{ ${'x'.repeat(4000)}` } }),
  );
  const list = { apiVersion: 'v1', items, kind: 'List' };
  const FORMS = {
    YAML: () => toYaml(list),
    'YAML in UTF-16': () => Buffer.from(`\ufeff${toYaml(list).replaceAll('\n', '\r\n')}`, 'utf16le'),
    'YAML documents': () => items.map(toYaml).join('---\n'),
    'indented JSON': () => JSON.stringify(list, null, 4),
    'a bare JSON array on one line': () => JSON.stringify(items),
  };
  for (const [name, make] of Object.entries(FORMS)) {
    it(`splits ${name} at its items, so that no piece nears the size of the file`, async () => {
      const { objects, problems } = await ingested(fileOf('all.txt', make()), {
        limits: { 'object-size': 2 * MEGABYTE },
      });
      assert.deepEqual([objects.length, problems], [items.length, []]);
    });
  }

  it('gives the same bytes with no worker, one and several', async () => {
    const dump = fileOf('all.yaml', toYaml(list));
    const results = [];
    for (const threads of [0, 1, 3])
      results.push(JSON.stringify([await ingested(dump, { threads }), await analyze(dump, { threads })]));
    assert.equal(new Set(results).size, 1);
  });
});
