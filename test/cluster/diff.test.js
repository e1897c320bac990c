import assert from 'node:assert/strict';
import { join } from 'node:path';
import fc from 'fast-check';
import { differences, pathOf } from '../../src/cluster/diff/fields.js';
import { analyze, diff } from '../../src/index.js';
import { renderDiff } from '../../src/report/diff.js';
import { gatherlens, SAMPLE } from '../support/cli.js';
import { dumpOf, folderOf } from '../support/dump.js';
import { nameOf } from '../support/matching.js';
import { clusterVersion, condition, event, minutesAgo, node, object, workload } from '../support/objects.js';
import { clusterOperator } from '../support/platform.js';
import { alert, prometheusRules } from '../support/signals.js';
import { backingOff, podOf, unready } from '../support/unhealthy-pods.js';

const between = (before, after, options) => diff(dumpOf(before), dumpOf(after), options);
const outline = ({ changes }) =>
  changes.map((each) => [`${each.change} ${nameOf(each)}`, ...each.fields.map(({ path }) => path)].join(' '));
const cart = (containers, status) =>
  workload('Deployment', 'shop/cart', { template: { spec: { containers } }, status });
const configMap = (id, data) => object('v1', 'ConfigMap', id, { data });

describe('the fields that differ', () => {
  const paths = (before, after) => differences(before, after).map(({ steps }) => pathOf(steps));

  it('are found in lists by their keys, in any order', () => {
    const [a, b] = [{ name: 'a', ports: [{ port: 53, protocol: 'UDP' }] }, { name: 'b' }];
    assert.deepEqual(paths({ c: [a, b] }, { c: [b, a] }), []);
    const ports = [{ port: 53, protocol: 'TCP' }, ...a.ports];
    assert.deepEqual(paths({ c: [a, b] }, { c: [{ ...a, ports }] }), [
      'c[name=a].ports[port=53,protocol=TCP]',
      'c[name=b]',
    ]);
  });

  it('are found in lists without keys, in JSON inside text, and under any key', () => {
    assert.deepEqual(paths([{ x: 1 }, { x: 2 }], [{ x: 0 }, { x: 1 }, { x: 2 }]), ['[0]']);
    assert.deepEqual(paths({ 'a.json': '{"x":1,"y":2}' }, { 'a.json': '{"y":2,"x":3}' }), ['["a.json"].x']);
    assert.deepEqual(paths({}, { constructor: 1 }), ['constructor']);
  });

  it('are the same either way round, and none for a copy', () => {
    const property = fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
      assert.deepEqual(differences(a, structuredClone(a)), []);
      assert.equal(differences(a, b).length, differences(b, a).length);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('diff', () => {
  it('is empty for a dump and its saved file', async () => {
    const db = join(folderOf(), 'sample.duckdb');
    await analyze(SAMPLE, { db, only: ['crash-loop'] });
    const { changes, notCompared, warnings } = await diff(SAMPLE, db);
    assert.deepEqual([changes, notCompared, warnings], [[], [], []]);
  });

  it("gives the cluster's settings first, then other configuration, then health", async () => {
    const proxy = (spec) => object('config.openshift.io/v1', 'Proxy', 'cluster', { spec });
    const dns = (status) =>
      clusterOperator('dns', { conditions: [condition('Degraded', status, { message: status })] });
    const found = await between(
      {
        objects: [proxy({}), cart([{ name: 'app', image: 'cart:1' }]), dns('False'), configMap('shop/old', {})],
        files: prometheusRules(),
      },
      {
        objects: [
          proxy({ noProxy: '.a' }),
          cart([{ name: 'app', image: 'cart:2' }]),
          dns('True'),
          configMap('shop/new', {}),
        ],
        files: prometheusRules(alert('TargetDown')),
      },
    );
    assert.deepEqual(outline(found), [
      'changed Proxy/cluster spec.noProxy',
      'changed Deployment/shop/cart spec.template.spec.containers[name=app].image',
      'removed ConfigMap/shop/old',
      'added ConfigMap/shop/new',
      'changed ClusterOperator/dns status.conditions[type=Degraded].status status.conditions[type=Degraded].message',
      'added Alert/TargetDown',
    ]);
    assert.match(
      renderDiff(found, 'text'),
      /^Configuration: 4 objects\nchanged Proxy\S+ cluster\n +spec.noProxy: \(none\) -> .a$/m,
    );
  });

  describe('of a cluster that only ran on', () => {
    const at = (minutes, pod) => {
      const metadata = { resourceVersion: String(1000 - minutes) };
      const heartbeat = condition('Ready', 'True', {
        lastHeartbeatTime: minutesAgo(minutes),
        message: `up ${minutes}`,
      });
      const lease = object('coordination.k8s.io/v1', 'Lease', 'shop/lock', {
        spec: { holderIdentity: pod.metadata.name },
      });
      return {
        objects: [node('n', { metadata, status: { conditions: [heartbeat] } }), lease, pod, event(pod, 'Pulled', 'ok')],
      };
    };
    const [first, second] = ['cart-a', 'cart-b'].map((name) => podOf(cart([]), name));

    it('is empty, unless all is asked for', async () => {
      assert.deepEqual(outline(await between(at(60, first), at(0, second))), []);
      const all = await between(at(60, first), at(0, second), { all: true });
      assert.deepEqual([...new Set(all.changes.map(({ kind }) => kind))].sort(), ['Event', 'Lease', 'Node', 'Pod']);
    });

    it('shows a pod that was replaced by one that crashes', async () => {
      const { changes } = await between(at(60, first), at(0, podOf(cart([]), 'cart-b', unready(backingOff()))));
      assert.deepEqual(
        changes.map(({ change, category }) => `${change} ${category}`),
        ['removed health', 'added health'],
      );
      assert.equal(changes[1].fields.at(-1).after, 'CrashLoopBackOff');
    });
  });

  it('never takes what was not collected for removed or added', async () => {
    const [wide, narrow] = [
      { objects: [configMap('shop/a', {}), configMap('blog/b', {}), node('n')] },
      { objects: [configMap('shop/a', {})] },
    ];
    const found = await between(wide, narrow);
    assert.deepEqual(found.changes, []);
    assert.match(
      renderDiff(found, 'md'),
      /Not compared: 2 objects in the first capture, .* \(1 ConfigMap and 1 Node\)/,
    );
    assert.deepEqual((await between(narrow, wide)).changes, []);
  });

  it('shows that a credential changed, and not what it is', async () => {
    const cluster = (word) => ({
      objects: [
        cart([
          {
            name: 'app',
            env: [
              { name: 'MODE', value: word },
              { name: word.length > 7 ? 'NEW' : 'OLD', value: word },
            ],
            args: ['--password', word],
          },
        ]),
        configMap('shop/app', {
          password: word,
          'app.ini': `port = 1\nurl = postgres://app:${word}@db\n`,
          'a.json': `{"token":"${word}"}`,
        }),
        object('example.com/v1', 'Widget', 'w', {
          spec: { settings: [{ name: 'DB_PASSWORD', value: word }], source: `data:;base64,${word}` },
        }),
      ],
    });
    const found = await between(cluster('ZZold12'), cluster('ZZnew1234'));
    assert.equal(found.changes.flatMap(({ fields }) => fields).length, 9);
    for (const format of ['text', 'md', 'json']) assert.doesNotMatch(renderDiff(found, format), /ZZ/);
  });

  it('does not open a credential that is written as JSON', async () => {
    const cluster = (word) => ({ objects: [configMap('shop/app', { DB_LOGIN: `{"pair":"${word}"}` })] });
    const { changes } = await between(cluster('ZZold'), cluster('ZZnew'));
    assert.deepEqual(changes[0].fields, [
      { path: 'data.DB_LOGIN', before: '[masked]', after: '[masked]', category: 'configuration' },
    ]);
  });

  it('tells a new last line break from a masked change, and shortens a file that is all new', async () => {
    const lines = (word) => Array.from({ length: 1500 }, (_, at) => `${word} ${at}\n`).join('');
    const found = await between(
      { objects: [configMap('shop/app', { a: 'x\ny', b: 'x\npassword: ZZ1', c: lines('old') })] },
      { objects: [configMap('shop/app', { a: 'x\ny\n', b: 'x\npassword: ZZ2', c: lines('new') })] },
    );
    assert.match(
      renderDiff(found, 'text'),
      /data.a: the last line break changed\n +data.b: a masked value changed\n +data.c: "old 0.* -> "new 0/,
    );
  });

  it('shows only the lines of a file that changed, as text', async () => {
    const file = (line) => ({ objects: [configMap('shop/app', { conf: `a: 1\n${line}\nc: 3\n` })] });
    const found = await between(file('b: 2'), file('b: \x1b[2J```'));
    assert.match(renderDiff(found, 'text'), /data.conf:\n +- b: 2\n +\+ b: \\u001b\[2J```\n$/);
    assert.match(renderDiff(found, 'md'), /^````\ndata.conf:/m);
  });
});

describe('gatherlens diff', () => {
  const cluster = (clusterID, time = '2026-03-02 12:00:00') =>
    dumpOf({
      objects: [clusterVersion('4.20.0', { spec: { clusterID } })],
      files: { timestamp: `${time}.0 +0000 UTC m=+0.1\n` },
    });

  it('compares two clusters only when told to', async () => {
    const inputs = [cluster('aaaa'), cluster('bbbb')];
    const refused = await gatherlens(['diff', ...inputs]);
    assert.equal(refused.code, 2);
    assert.match(refused.stderr, /two clusters \(cluster id aaaa; cluster id bbbb\).* --different-clusters/);
    const { stdout } = await gatherlens(['diff', ...inputs, '--different-clusters', '--format', 'json']);
    assert.deepEqual(JSON.parse(stdout)[0].fields, [
      { path: 'spec.clusterID', before: 'aaaa', after: 'bbbb', category: 'configuration' },
    ]);
  });

  it('warns of swapped captures', async () => {
    const { code, stdout, stderr } = await gatherlens([
      'diff',
      cluster('a', '2026-03-05 12:00:00'),
      cluster('a'),
      '--format',
      'json',
    ]);
    assert.deepEqual([code, stdout], [0, '[]\n']);
    assert.match(stderr, /seem to be swapped: the first is from 2026-03-05 12:00 UTC/);
  });
});
