import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { join } from 'node:path';
import { analyze } from '../../src/index.js';
import { pageSize } from '../../src/serve/objects.js';
import { dumpOf, folderOf } from '../support/dump.js';
import { journal, podLog } from '../support/logs.js';
import { minutesAgo, node, object, pod } from '../support/objects.js';
import { served } from '../support/served.js';
import { logPath } from '../support/signals.js';

const dump = dumpOf({
  objects: [
    [node('n1'), node('n2', { spec: { unschedulable: true } })],
    pod('shop/a', { labels: { 'example.com/app': 'cart', tier: '2' } }),
    pod('shop/b', {
      labels: { 'example.com/app': 'db' },
      spec: { nodeName: 'n2', containers: [{ name: 'x' }, { name: 'y' }] },
    }),
    pod('blog/c', { status: { phase: 'Failed' } }),
    object('v1', 'Secret', 'shop/key', { data: { password: 'WlpaWg==' } }),
  ],
  files: {
    [logPath('shop', 'a', 'app')]: [30, 20, 2].map((minutes) => `${minutesAgo(minutes)} at\t${minutes}\n`).join(''),
    ...podLog('shop/a', 'app', 'panic: \x1b[2J', { previous: true }),
    ...journal('n1', 'kubelet', ['one', 'two']),
    'host_service_logs/masters/crio_service.log': ['n1', 'n2']
      .map((host) => `Mar 02 11:58:00.0 ${host} crio[1]: on ${host}\n`)
      .join(''),
  },
});

describe('the served API', () => {
  const api = served(dump);
  const warningOf = async (path) => (await api.request(path)).headers.get('warning');
  const codeOf = async (path, options) => (await api.json(path, options)).code;

  const SELECTED = {
    'labelSelector=example.com/app=cart': 'a',
    'labelSelector=example.com/app!=cart': 'c b',
    'labelSelector=example.com/app in (cart, db),!tier': 'b',
    'labelSelector=example.com/app notin (db),tier': 'a',
    'labelSelector=tier>1': 'a',
    'fieldSelector=spec.nodeName==n2': 'b',
    'fieldSelector=status.phase!=Failed,metadata.name!=b': 'a',
    "fieldSelector=metadata.name=a' OR '1'='1": '',
    'fieldSelector=spec.none=': 'c a b',
  };
  for (const [selector, names] of Object.entries(SELECTED)) {
    it(`selects by ${selector}`, async () =>
      assert.equal((await api.names(`/api/v1/pods?${selector}`)).join(' '), names));
  }

  it('takes a flag that is left out for false, and refuses a wrong selector', async () => {
    assert.deepEqual(await api.names('/api/v1/nodes?fieldSelector=spec.unschedulable=false'), ['n1']);
    assert.equal(await codeOf("/api/v1/pods?labelSelector=a='b"), 400);
  });

  it('pages a list', async () => {
    const { metadata, items } = await api.json('/api/v1/pods?limit=2');
    const rest = await api.json(`/api/v1/pods?limit=2&continue=${metadata.continue}`);
    assert.deepEqual([items.length, rest.items[0].metadata.name, rest.metadata.continue], [2, 'b', undefined]);
  });

  it('pages a table', async () => {
    const page = async (query) => Object.keys(await api.table(`/api/v1/pods?${query}`));
    const pages = [await page('limit=1'), await page('limit=1&continue=1'), await page('limit=2&continue=1')];
    assert.deepEqual(pages, [['blog/c'], ['shop/a'], ['shop/a', 'shop/b']]);
  });

  it('gives a long list in ten pages at most, unless small ones are asked for', () =>
    assert.deepEqual([pageSize(500, 900), pageSize(500, 50_000), pageSize(1, 50_000)], [500, 5000, 1]));

  it('ends a streaming list with a bookmark, and sends nothing to a watch that goes on from a list', async () => {
    const events = await api.text('/api/v1/namespaces/shop/pods?watch=true&sendInitialEvents=true&timeoutSeconds=1');
    const parsed = events
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    assert.deepEqual(
      parsed.map(({ type }) => type),
      ['ADDED', 'ADDED', 'BOOKMARK'],
    );
    assert.equal(parsed[2].object.metadata.annotations['k8s.io/initial-events-end'], 'true');
    assert.equal(await api.text('/api/v1/pods?watch=true&resourceVersion=1&timeoutSeconds=1'), '');
  });

  it('warns of what was not collected, and of nothing else', async () => {
    assert.equal(await warningOf('/api/v1/namespaces/shop/pods'), null);
    assert.equal(await warningOf('/api/v1/nodes/none'), null);
    assert.match(
      await warningOf('/api/v1/namespaces/pay/pods'),
      /^299 - "Pod objects in pay were not collected.* oc get Pod -n pay/,
    );
    assert.match(await warningOf('/api/v1/namespaces/pay/pods/x'), /not collected/);
    assert.match(await warningOf('/api/v1/pods'), /collected in 2 namespaces/);
    assert.match(await warningOf('/apis/apps/v1/deployments'), /Deployment objects were not collected/);
  });

  it("gives a Secret's keys, and says that its values are gone", async () => {
    const response = await api.request('/api/v1/namespaces/shop/secrets/key');
    assert.deepEqual((await response.json()).data, { password: null });
    assert.match(response.headers.get('warning'), /values of Secrets/);
  });

  it('makes Projects of the namespaces, also of those known only by their objects', async () =>
    assert.deepEqual(await api.names('/apis/project.openshift.io/v1/projects'), ['blog', 'shop']));

  it("gives a container's log", async () => {
    const log = (query) => api.text(`/api/v1/namespaces/shop/pods/a/log?${query}`);
    assert.equal(await log(''), 'at\t30\nat\t20\nat\t2\n');
    assert.equal(await log('tailLines=1&timestamps=true'), `${minutesAgo(2)} at\t2\n`);
    assert.equal(await log('sinceSeconds=1500'), 'at\t20\nat\t2\n');
    assert.equal(await log(`sinceTime=${minutesAgo(5)}`), 'at\t2\n');
    assert.equal(await log('limitBytes=4'), 'at\t3');
    assert.equal(await log('previous=true'), 'panic: \\u001b[2J\n');
  });

  it('says which container to choose, and that a log is missing', async () => {
    assert.match((await api.json('/api/v1/namespaces/shop/pods/b/log')).message, /choose one of: \[x y\]/);
    assert.match(await warningOf('/api/v1/namespaces/shop/pods/b/log?container=x'), /empty or not collected/);
  });

  it("gives a node's journal, also out of one that several share", async () => {
    const path = (name, query) => `/api/v1/nodes/${name}/proxy/logs/journal?${query}`;
    assert.match(await api.text(path('n1', 'unit=kubelet&tail=1&since=-1h')), /^Mar 02 .* two\n$/);
    assert.match(await api.text(path('n1', 'unit=kubelet&grep=ONE&case-sensitive=false')), /^.* one\n$/);
    assert.equal(await codeOf(path('n1', 'unit=kubelet&grep=(')), 400);
    assert.match(await api.text(path('n2', 'unit=crio')), /^.* on n2\n$/);
    assert.match((await api.json(path('n2', 'unit=kubelet'))).message, /not collected/);
  });

  it('refuses to change or run anything', async () => {
    for (const method of ['POST', 'PUT', 'PATCH', 'DELETE'])
      assert.equal(await codeOf('/api/v1/nodes/n1', { method }), 405);
    assert.equal(await codeOf('/api/v1/namespaces/shop/pods/a/exec'), 405);
  });

  it('answers only on its secret path, under its own host name', async () => {
    const { origin, url } = api.server;
    const statusOf = async (address, headers) =>
      (await once(get(address, { headers }), 'response'))[0].resume().statusCode;
    assert.deepEqual(
      [
        await statusOf(`${url}/version`),
        await statusOf(`${origin}/version`),
        await statusOf(`${url}/version`, { Host: 'example.com' }),
      ],
      [200, 403, 403],
    );
    assert.equal(await codeOf('/api/v1/%zz'), 400);
  });
});

describe('a served file that was saved without logs', () => {
  const api = served(async () => {
    const db = join(folderOf(), 'saved.duckdb');
    await analyze(dump, { db, keepLogs: false, only: ['crash-loop'] });
    return db;
  });

  it('has the objects, and says that it lacks the logs', async () => {
    assert.deepEqual(await api.names('/api/v1/nodes'), ['n1', 'n2']);
    assert.match((await api.json('/api/v1/namespaces/shop/pods/a/log')).message, /saved without/);
  });
});
