/** Drives the built command with the protocol's official client. */
import assert from 'node:assert/strict';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import fc from 'fast-check';
import { fitted, MOST_BYTES } from '../../src/mcp/bounds.js';
import { gatherlens, projectPath, SAMPLE, start } from '../support/cli.js';
import { dumpOf } from '../support/dump.js';
import { journal, podLog } from '../support/logs.js';
import { node, object, pod, workload } from '../support/objects.js';
import { backingOff, podOf, unready } from '../support/unhealthy-pods.js';

async function connect(...args) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [projectPath('dist/cli/main.js'), 'mcp', ...args] }),
  );
  return client;
}

describe('gatherlens mcp', () => {
  const cart = workload('Deployment', 'shop/cart', { spec: { replicas: 1 }, status: { replicas: 1 } });
  const env = [{ name: 'MODE', value: 'ZZmode' }];
  const KEY = ['-----BEGIN RSA PRIVATE KEY-----', ...Array(3).fill('ZZ'.repeat(32)), '-----END RSA PRIVATE KEY-----'];
  const dump = dumpOf({
    objects: [
      node('worker-1'),
      object('config.openshift.io/v1', 'Ingress', 'cluster'),
      cart,
      podOf(cart, 'cart-a', unready(backingOff(), { spec: { containers: [{ name: 'app', env }] } })),
      pod('shop/picky', {
        spec: { nodeName: undefined, nodeSelector: { disk: 'ssd' } },
        status: { phase: 'Pending', conditions: [] },
      }),
      object('v1', 'ConfigMap', 'shop/big', {
        data: { small: 'whole', large: 'a line\n'.repeat(50_000), password: 'ZZword' },
      }),
      ['shop/twin', 'blog/twin'].map((id) => object('v1', 'ConfigMap', id)),
    ],
    files: {
      ...podLog('shop/cart-a', 'app', 'panic: cannot reach postgres://app:ZZword@db', { previous: true }),
      ...podLog('shop/cart-a', 'app', [
        ...Array.from({ length: 3000 }, (_, at) => `level=error msg="retry ${at}"`),
        ...KEY,
      ]),
      ...journal('worker-1', 'kubelet', 'Started kubelet'),
    },
  });
  let client;
  before(async () => (client = await connect(dump)));
  after(() => client.close());

  async function text(name, input = {}) {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    assert.ok(Buffer.byteLength(content[0].text) <= MOST_BYTES);
    assert.doesNotMatch(content[0].text, /ZZ/);
    return { isError, said: content[0].text };
  }
  const ask = async (name, input) => {
    const { isError, said } = await text(name, input);
    assert.equal(isError, false, said);
    return JSON.parse(said);
  };
  const refusal = async (name, input) => {
    const { isError, said } = await text(name, input);
    assert.equal(isError, true, said);
    return said;
  };

  it('offers ten read-only tools, and says to start from the findings', async () => {
    const { tools } = await client.listTools();
    assert.equal(
      tools
        .map(({ name }) => name)
        .sort()
        .join(' '),
      'explain_pod finding findings get_object logs query rules search_logs summary tables',
    );
    assert.ok(tools.every(({ annotations }) => annotations.readOnlyHint));
    assert.match(client.getInstructions(), /summary first/);
  });

  it('leads from the summary to a cause, its fix and its effects', async () => {
    const { rootCauses, coverage } = await ask('summary');
    assert.ok(coverage.notCollected.first[0].reason);
    const { fingerprint } = rootCauses.first.find(({ rule }) => rule === 'crash-loop');
    const { message, remedy, effects } = await ask('finding', { fingerprint });
    assert.match(message, /panic: cannot reach/);
    assert.match(remedy, /^Correct/);
    assert.deepEqual(
      effects.map(({ rule }) => rule),
      ['replicas-short'],
    );
    assert.equal((await ask('findings', { text: 'SHOP/cart', root_causes_only: true, rule: 'workloads' })).total, 1);
    assert.match(await refusal('finding', { fingerprint: 'none' }), /no finding has/);
  });

  it('pages through every rule', async () => {
    const ids = [];
    let answer = { nextOffset: 0 };
    while (answer.nextOffset !== undefined) {
      answer = await ask('rules', { offset: answer.nextOffset });
      ids.push(...answer.rules.map(({ id }) => id));
    }
    assert.deepEqual([ids.length, new Set(ids).size], [answer.total, answer.total]);
  });

  it('describes the tables, and cuts and masks a query', async () => {
    assert.ok((await ask('tables')).tables.some(({ name }) => name === 'pods'));
    assert.ok((await ask('tables', { table: 'pods' })).columns.some(({ name }) => name === 'node'));
    const many = await ask('query', { sql: 'FROM range(1000000000000)' });
    assert.deepEqual([many.rows.length, many.truncated], [200, true]);
    assert.ok((await ask('query', { sql: 'SELECT body FROM objects' })).rows.length > 0);
    assert.match(await refusal('query', { sql: 'DROP TABLE objects' }), /SELECT/);
    assert.match(await refusal('query', { sql: `FROM read_text('${projectPath('package.json')}')` }), /disabled/);
  });

  it('gives an object, cut where it is large, or a part of it', async () => {
    const big = { kind: 'configmaps', namespace: 'shop', name: 'big' };
    assert.match((await ask('get_object', big)).object.data.large, /characters left out/);
    assert.equal((await ask('get_object', { ...big, path: ['data', 'small'] })).object, 'whole');
    assert.equal(
      (await ask('get_object', { kind: 'Pod', name: 'cart-a' })).object.spec.containers[0].env[0].name,
      'MODE',
    );
    assert.match(await refusal('get_object', { kind: 'ConfigMap', name: 'twin' }), /blog\/twin.* shop\/twin/);
  });

  it('tells an object that did not exist from one that was not collected', async () => {
    assert.match(await refusal('get_object', { kind: 'Pod', namespace: 'shop', name: 'gone' }), /did not exist/);
    assert.match(
      await refusal('get_object', { kind: 'Pod', namespace: 'pay', name: 'gone' }),
      /may not have collected/,
    );
    assert.match(
      await refusal('get_object', { kind: 'Ingress', namespace: 'pay', name: 'web' }),
      /may not have collected/,
    );
  });

  it('explains a Pending pod', async () =>
    assert.equal((await ask('explain_pod', { namespace: 'shop', pod: 'picky' })).verdict, 'blocked'));

  it('says that there is no previous log', async () => {
    const { isError, said } = await text('logs', { unit: 'kubelet', previous: true });
    assert.ok(isError);
    assert.match(said, /no previous log for unit "kubelet", only a current one/);
  });

  it('gives the end of a log, also of a previous one and of a journal', async () => {
    const { total, lines, truncated } = await ask('logs', { pod: 'cart-a', limit: 3 });
    assert.deepEqual([total, lines.map(({ line }) => line), truncated], [3005, [3003, 3004, 3005], true]);
    assert.match((await ask('logs', { pod: 'cart-*', previous: true })).lines[0].message, /^panic/);
    assert.equal((await ask('logs', { node: 'worker-1', unit: 'kubelet' })).total, 1);
    assert.match(await refusal('logs', { pod: 'db-0' }), /there are logs of cart-a/);
  });

  it('searches the logs, and sums up their errors', async () => {
    const { total, lines } = await ask('search_logs', { pattern: 'retry 29\\d\\d', limit: 500 });
    assert.deepEqual([total, lines.length], [100, 100]);
    assert.deepEqual(
      (await ask('search_logs')).groups.map(({ count }) => count),
      [3000, 1],
    );
    assert.equal((await ask('search_logs', { pattern: 'Z{64}' })).total, 3);
  });

  it('says that matches were left out when their context fills the answer', async () => {
    const { total, lines, truncated } = await ask('search_logs', { pattern: 'retry \\d000', context: 5, limit: 11 });
    assert.deepEqual([total, lines.length, truncated], [2, 11, true]);
  });

  it('can leave out the query tool', async () => {
    const other = await connect(SAMPLE, '--no-query');
    const { tools } = await other.listTools().finally(() => other.close());
    assert.deepEqual([tools.length, tools.some(({ name }) => name === 'query')], [9, false]);
  });

  it('ends when its client leaves, and at once for an unusable input', async () => {
    const left = await gatherlens(['mcp', SAMPLE]);
    assert.deepEqual([left.code, left.stdout], [0, '']);
    const { code, stderr } = await start(['mcp', 'missing.tar.gz'], { input: null }).ended;
    assert.deepEqual([code, /missing.tar.gz/.test(stderr)], [2, true]);
  });
});

describe('an answer', () => {
  it('fits whatever its shape', () => {
    const property = fc.property(
      fc.jsonValue({ depthSize: 'large' }),
      fc.integer({ min: 1, max: 500 }),
      (value, copies) => {
        assert.ok(Buffer.byteLength(JSON.stringify(fitted(Array(copies).fill(value), 2000))) <= 2000);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
