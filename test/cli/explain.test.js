import assert from 'node:assert/strict';
import { join } from 'node:path';
import { analyze, explain, openCluster } from '../../src/index.js';
import { asking, pending } from '../rules/scheduling/builders.js';
import { gatherlens, SAMPLE } from '../support/cli.js';
import { dumpOf, folderOf } from '../support/dump.js';
import { assertMatches } from '../support/matching.js';
import { event, minutesAgo, namespace, node, pod } from '../support/objects.js';
import { worker } from '../support/platform.js';
import { creating, unready, waiting } from '../support/unhealthy-pods.js';

const objects = [
  node('worker-1'),
  node('worker-2', { spec: { taints: [{ key: 'gpu\u001b[2J', effect: 'NoSchedule' }] } }),
  pod('shop/web', { spec: asking({ cpu: '3600m' }) }),
  pending('shop/large', asking({ cpu: '2' })),
  pending('shop/small'),
  pending('shop/gated', { schedulingGates: [{ name: 'quota' }] }),
  event(pending('shop/small'), 'FailedScheduling', 'an extender said no'),
];
const listOf = (kind, items) => JSON.stringify({ apiVersion: 'v1', kind: `${kind}List`, items });

describe('explain', () => {
  it('prints each node, the closest fit first, and the smallest change', async () => {
    const { code, stdout } = await gatherlens(['explain', dumpOf({ objects }), 'shop/large']);
    assert.equal(code, 0);
    assert.match(
      stdout,
      /\nworker-1\n {2}NodeResourcesFit: needs 2 CPU, 0\.4 free of 4\n\nworker-2\n {2}TaintToleration/,
    );
    assert.match(stdout, /request 1\.6 CPU less/);
    assert.ok(!stdout.includes('\u001b'));
  });

  it('takes several inputs, and says in JSON that a pod fits a whole cluster', async () => {
    // A support bundle lists every namespace, and so can vouch for all pods.
    const bundle = folderOf({
      'cluster-resources/namespaces.json': listOf('Namespace', [namespace('shop')]),
      'cluster-resources/pods/shop.json': listOf('Pod', objects.slice(2, -1)),
      'cluster-resources/events/shop.json': listOf('Event', objects.slice(-1)),
    });
    const inputs = [bundle, dumpOf({ objects: objects.slice(0, 2), version: null })];
    const { stdout } = await gatherlens(['explain', ...inputs, 'shop/small', '--format', 'json']);
    assertMatches(JSON.parse(stdout), {
      verdict: 'fits',
      summary: 'No cause was found: it fits 1 of 2 nodes.',
      schedulerMessage: 'an extender said no',
      nodes: [{ name: 'worker-1', blockers: [] }, { name: 'worker-2' }],
      smallestChange: null,
    });
  });

  it('never says that a pod fits a partial dump', async () => {
    const explanation = await explain(dumpOf({ objects }), 'shop/small');
    assertMatches(explanation, { verdict: 'unknown', notes: [/Not every Pod was collected/] });
    assert.doesNotMatch(JSON.stringify(explanation), /fits/);
  });

  it('gives the state of the node that a scheduled pod waits on', async () => {
    const cluster = await openCluster(
      dumpOf({ objects: [worker('worker-1', { down: 30 }), pod('shop/db', creating())] }),
    );
    try {
      assert.match(
        (await cluster.explain('shop/db')).summary,
        /That node is NotReady: Kubelet stopped posting node status\. Its container app waits in ContainerCreating\.$/,
      );
    } finally {
      await cluster.close();
    }
  });

  it('tells a pod that is not waiting for the scheduler from a blocked one', async () => {
    const others = [
      pending('shop/silent', { nodeName: 'worker-1' }),
      pod('shop/pulling', unready(waiting('ErrImagePull', 'not found'), { phase: 'Pending' })),
      pending('shop/done', {}, { status: { phase: 'Failed' } }),
      pending('shop/leaving', {}, { metadata: { deletionTimestamp: minutesAgo(1) } }),
    ];
    const cluster = await openCluster(dumpOf({ objects: [objects, others] }));
    try {
      for (const [name, expected] of Object.entries({
        web: { verdict: 'scheduled', summary: 'It is scheduled, on node worker-1.', nodes: [], notes: [] },
        silent: { verdict: 'scheduled', summary: /worker-1\. It is Pending, and its status does not say why\.$/ },
        pulling: { verdict: 'scheduled', summary: /worker-1\. Its container app waits in ErrImagePull: not found\.$/ },
        done: { verdict: 'finished', summary: /phase Failed/ },
        leaving: { verdict: 'terminating', summary: /being deleted/ },
        gated: { verdict: 'gated', summary: /quota/ },
        large: { verdict: 'blocked', summary: /filter: NodeResourcesFit on 1 node, TaintToleration on 1 node\)\. The/ },
      })) {
        assertMatches(await cluster.explain(`shop/${name}`), expected);
      }
    } finally {
      await cluster.close();
    }
  });

  it('advises deleting a pod whose selector is stale', async () => {
    assertMatches(await explain(SAMPLE, 'kube-system/kube-vip-7xq2m'), { smallestChange: /^Delete the pod/ });
  });

  it('gives the same answer from a file saved by --db', async () => {
    const [dump, db] = [dumpOf({ objects }), join(folderOf(), 'saved.duckdb')];
    await analyze(dump, { db });
    assert.deepEqual(await explain(db, 'shop/large'), await explain(dump, 'shop/large'));
    await assert.rejects(explain(db, 'shop/sm'), /waiting for a node: shop\/small, shop\/gated, shop\/large$/);
    await assert.rejects(explain([dump, db], 'shop/large'), /takes no other input/);
  });

  it('refuses a batch folder', async () => {
    const folder = folderOf({ 'gatherlens-batch.json': '{}' });
    assertMatches(await gatherlens(['explain', folder, 'shop/large']), { code: 2, stderr: /is a batch folder/ });
  });

  for (const [message, args] of Object.entries({
    "the input holds no pod shop/no'pe": [SAMPLE, "shop/no'pe"],
    'the input holds no pod kube-system/kube-vip; waiting for a node: kube-system/kube-vip-7xq2m': [
      SAMPLE,
      'kube-system/kube-vip',
    ],
    'the input holds no pod lab/a; it has no pod of that namespace, which "oc adm inspect ns/lab" collects': [
      SAMPLE,
      'lab/a',
    ],
    'name the pod as NAMESPACE/POD, not "cart"; waiting for a node: kube-system/kube-vip-7xq2m': [SAMPLE, 'cart'],
    'explain takes an input, then a pod as NAMESPACE/POD': ['shop/cart'],
  })) {
    it(`exits 2 with: ${message}`, async () => {
      assertMatches(await gatherlens(['explain', ...args]), {
        code: 2,
        stdout: '',
        stderr: `gatherlens: ${message}\n`,
      });
    });
  }
});
