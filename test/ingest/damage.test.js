import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'yaml';
import { analyze } from '../../src/index.js';
import { SAMPLE } from '../support/cli.js';
import { dumpFiles, folderOf, toYaml } from '../support/dump.js';
import { ingested } from '../support/ingested.js';
import { assertMatches } from '../support/matching.js';
import { node, object, pod } from '../support/objects.js';
import { fileOf, filesIn, mapFiles, tar } from '../support/packing.js';

const PODS = 'namespaces/shop/core/pods.yaml';
const pods = ['a', 'b', 'c'].map((name) => pod(`shop/${name}`, { labels: { app: `app-${name}` } }));
const base = dumpFiles({ objects: pods, version: null, collected: ['Namespace'] });
const list = base[PODS];
const asJson = JSON.stringify(parse(list), null, 2);

/** The text in place of the pod list, the pods that survive it, and what the problem says. */
const DAMAGE = {
  'a list cut between lines': [list.slice(0, list.indexOf('      app: app-c')), 'ab', /cut off/],
  'a list cut inside a quoted string': [`${list.slice(0, list.indexOf('app-c'))}"app`, 'ab', /not valid YAML/],
  'a JSON list cut off': [asJson.slice(0, asJson.indexOf('app-c')), 'ab', /not valid JSON/],
  'a list cut before its items': ['apiVersion: v1\n', '', /no Kubernetes object/],
  'an empty file': ['', '', /empty/],
  'a file of blank lines': ['\n\n', '', /empty/],
  'error text': ['Error from server (Forbidden): pods is forbidden\n', '', /no Kubernetes object/],
  'a Status in place of the list': [
    toYaml({ apiVersion: 'v1', kind: 'Status', metadata: {}, code: 403 }),
    '',
    /no name/,
  ],
  'binary garbage': [Buffer.from([0, 255, 254, 1, 0, 10]), '', /./],
  'unquoted redaction': [list.replace('app-b', '***HIDDEN***'), 'ac', /\*\*\*HIDDEN\*\*\*/],
  'stale bytes at the end': [`${list}42"\n`, 'abc', /last line is stray/],
  'an item that is no mapping': [list.replace('items:\n', 'items:\n- 7\n'), 'abc', /no Kubernetes object/],
  'a spec of the wrong type': [
    toYaml({ items: [pods[0], { ...pods[1], spec: 'x' }], kind: 'PodList' }),
    'a',
    /spec of Pod b/,
  ],
};

describe('damaged files', () => {
  for (const [name, [text, survivors, message]] of Object.entries(DAMAGE)) {
    it(`keeps what is intact in ${name}, names the file, and no longer vouches for its kind`, async () =>
      assertMatches(await ingested(folderOf({ ...base, [PODS]: text })), {
        complete: false,
        problems: [{ path: PODS, message }],
        objects: ['Namespace/shop', ...survivors.split('').map((each) => `Pod/shop/${each}`)],
        coverage: ['Namespace shop complete', 'Pod shop damaged'],
      }));
  }

  it('keeps the other copy of an object, and the coverage of a whole list', async () =>
    assertMatches(await ingested(folderOf({ ...base, 'namespaces/shop/pods/a/a.yaml': '' })), {
      problems: [{ path: 'namespaces/shop/pods/a/a.yaml' }],
      objects: ['Namespace/shop', 'Pod/shop/a', 'Pod/shop/b', 'Pod/shop/c'],
      coverage: ['Namespace shop complete', 'Pod shop complete'],
    }));

  it('drops a half-written object, and marks its whole folder', async () => {
    const whole = (name) => `---\n${toYaml(node(name, { metadata: { resourceVersion: '7' } }))}`;
    const files = {
      'n1.yaml': whole('n1'),
      'n2.yaml': whole('n2').replace(/status:[^]*/, ''),
      'n3.yaml': whole('n3').slice(0, -9),
    };
    const dump = folderOf(mapFiles(files, (path, text) => [`cluster-scoped-resources/core/nodes/${path}`, text]));
    assertMatches(await ingested(dump), { objects: ['Node/n1'], coverage: ['Node damaged'], problems: [{}, {}] });
  });

  it('does not take an always-gathered kind for empty when the upload was cut off', async () => {
    const bytes = await tar({
      version: 'openshift/must-gather\n',
      ...dumpFiles({ objects: [node('n1'), object('config.openshift.io/v1', 'ClusterOperator', 'dns'), pods] }),
    });
    const { coverage } = await ingested(fileOf('dump.tar', bytes.subarray(0, -1024)));
    assert.deepEqual(
      coverage.filter((line) => /^(Pod|CSIDriver) /.test(line)),
      ['Pod damaged', 'Pod shop complete'],
    );
  });

  it('names an object with no kind', async () => {
    const text = `${toYaml(pods[0])}---\nmetadata:\n  name: what\n`;
    assertMatches(await ingested(fileOf('things.yaml', text)), {
      objects: ['Pod/shop/a'],
      problems: [{ message: /no kind/ }],
    });
  });

  it('follows no link, and writes to no path from an archive', async () => {
    const outside = fileOf('pods.yaml', list);
    const bytes = await tar({ ...base, [PODS]: { type: 'symlink', linkname: outside }, [`../..${outside}.txt`]: 'x' });
    assertMatches(await ingested(fileOf('dump.tar', bytes)), {
      objects: ['Namespace/shop'],
      problems: [{ path: PODS, message: /link/ }],
    });
    assert.deepEqual(Object.keys(filesIn(outside.replace('pods.yaml', ''))), ['pods.yaml']);
  });

  it('follows no link to a folder', async () => {
    const dump = folderOf(base);
    symlinkSync(folderOf({ 'core/pods.yaml': toYaml(pod('bank/api')) }), join(dump, 'namespaces/bank'));
    assert.deepEqual((await ingested(dump)).objects, (await ingested(folderOf(base))).objects);
  });

  it('goes on when one of several inputs is of no use', async () =>
    assertMatches(await ingested([fileOf('more.yaml', ''), folderOf(base)]), {
      problems: [{ path: 'more.yaml', message: 'it is empty' }],
    }));

  it('loads NUL and half a surrogate pair', async () => {
    const odd = JSON.stringify(pod('shop/a', { annotations: { odd: '\0 \ud800 \\ud800' } }));
    assertMatches(await ingested(fileOf('pod.json', odd)), { complete: true, objects: ['Pod/shop/a'] });
  });

  it('never has a rule fail on fields of the wrong type', async () => {
    const wrong = fc.constantFrom('text', '', 7, -1e30, true, null, [], ['text'], [null], {}, { key: [] });
    const files = filesIn(SAMPLE);
    const property = fc.asyncProperty(
      fc.infiniteStream(fc.option(fc.tuple(wrong), { freq: 2 })),
      fc.nat(11),
      async (choices, phase) => {
        let count = phase;
        const spoil = (key, value) => (key && count++ % 12 === 0 ? (choices.next().value ?? [value])[0] : value);
        const spoilt = mapFiles(files, (path, text) => [
          path,
          path.endsWith('.yaml') ? JSON.stringify(parse(text.toString()), spoil) : text,
        ]);
        const { rules } = await analyze(folderOf(spoilt));
        assert.deepEqual(
          rules.filter(({ status }) => status === 'error'),
          [],
        );
      },
    );
    await fc.assert(property, {
      seed: Number(process.env.SEED ?? 1),
      numRuns: Number(process.env.RUNS ?? 8),
      endOnFailure: true,
    });
  });
});
