import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { query } from '../../src/index.js';
import { dumpFiles, folderOf, toYaml } from '../support/dump.js';
import { ingested } from '../support/ingested.js';
import { assertMatches } from '../support/matching.js';
import { clusterVersion, namespace, node, object, pod } from '../support/objects.js';
import { fileOf, tar, under } from '../support/packing.js';

const json = (value) => JSON.stringify(value, null, 2);
const kindless = ({ apiVersion: _version, kind: _kind, ...rest }) => rest;
const bareList = (...objects) => json({ items: objects.map(kindless) });
const operator = object('config.openshift.io/v1', 'ClusterOperator', 'dns');
const web = pod('shop/web');

async function assertRead(files, expected) {
  assertMatches(await ingested(folderOf(files)), { problems: [], ...expected });
}

describe('layouts', () => {
  describe('must-gather and inspect', () => {
    const base = dumpFiles({ objects: [node('n1'), operator, web] });

    it('takes a kind that is always gathered, and has no folder, for empty', async () => {
      const { layouts, coverage } = await ingested(folderOf({ ...base, version: 'openshift/must-gather\n4.20\n' }));
      assert.deepEqual(layouts, ['must-gather']);
      assert.ok(coverage.includes('CSIDriver complete') && coverage.includes('Pod shop complete'));
    });

    it('assumes nothing of an inspect', () =>
      assertRead(base, {
        layouts: ['inspect'],
        coverage: ['ClusterOperator complete', 'ClusterVersion complete', 'Node complete', 'Pod shop complete'],
      }));

    it('counts an empty list as collected, and a single object as a sample', () =>
      assertRead(
        {
          'namespaces/a/route.openshift.io/routes.yaml':
            'apiVersion: route.openshift.io/v1\nitems: null\nkind: RouteList\n',
          'namespaces/shop/core/pods/web.yaml': toYaml(web),
        },
        { coverage: ['Pod shop sample', 'Route a complete'] },
      ));

    it('keeps the newest copy of an object across images, comparing versions as numbers', async () => {
      const copy = (resourceVersion) => dumpFiles({ objects: [pod('shop/web', { metadata: { resourceVersion } })] });
      const dump = folderOf({
        ...under('a/', copy('9')),
        ...under('b/namespaces/all/', copy('10')),
        ...under('c/', copy('8')),
      });
      const { rows } = await query(dump, 'SELECT source_path FROM pods');
      assert.deepEqual(rows, [{ source_path: 'b/namespaces/all/namespaces/shop/core/pods.yaml' }]);
    });

    it('tells one kind in two groups apart', async () => {
      const dump = folderOf(dumpFiles({ objects: [node('n1'), object('config.openshift.io/v1', 'Node', 'cluster')] }));
      assert.deepEqual((await query(dump, 'SELECT name FROM nodes')).rows, [{ name: 'n1' }]);
    });

    it('takes the capture time from the latest line of the root, by its offset', () =>
      assertRead(
        { ...base, timestamp: '2024-10-24 16:45:15.2 +0200 CEST m=+9\n2024-10-24 14:43:32.75 +0000 UTC m=+0.3\n' },
        { cluster: { captured_at: '2024-10-24T14:45:15Z' } },
      ));

    it('does not merge an Insights archive inside it', async () => {
      const inner = await tar({
        'config/id': 'other',
        'config/node/old.json': json(node('old')),
        'config/metrics': 'up 1\n',
      });
      await assertRead(
        { ...base, 'insights-data/insights-operator/insights-1.tar.gz': gzipSync(inner) },
        await ingested(folderOf(base)),
      );
    });

    it('passes over files that were never meant to hold objects', () =>
      assertRead(
        { ...base, 'ceph/status.json': '{"health": "OK"}', 'nodes/n1/x.json': '', 'oc_output/pods': 'NAME READY\n' },
        {},
      ));

    it('reads a cleaned dump, with its numbered files and unparsable addresses', () =>
      assertRead(
        {
          'cluster-scoped-resources/core/nodes/x-ipv4-1-x.yaml': toYaml(node('x-ipv4-1-x')),
          'cluster-scoped-resources/core/nodes/x-ipv4-1-x.yaml.1': toYaml(node('x-ipv4-2-x')),
          'watermark.txt': 'cleaned',
        },
        { objects: ['Node/x-ipv4-1-x', 'Node/x-ipv4-2-x'] },
      ));

    it('merges several inputs, but never two clusters', async () => {
      const inspect = folderOf(dumpFiles({ objects: [pod('bank/api')], version: null }));
      assert.ok((await ingested([folderOf(base), inspect])).objects.includes('Pod/bank/api'));
      const other = folderOf(dumpFiles({ objects: [clusterVersion('4.20.0', { spec: { clusterID: 'other-id' } })] }));
      await assert.rejects(
        ingested([folderOf(base), other]),
        /00000000-0000-4000-8000-000000000001.* other-id.*gatherlens batch/,
      );
    });
  });

  it('reads an Insights archive: kinds from paths, coverage from gathers.json', () =>
    assertRead(
      under('insights-2026-01-05-093000/', {
        'config/id': 'abc',
        'config/node/n1.json': json(kindless(node('n1'))),
        'config/clusteroperator/dns.json': json(kindless(operator)),
        'config/clusteroperator/operator.openshift.io/etcd/cluster.json': json({
          apiVersion: 'operator.openshift.io/v1',
          kind: 'Etcd',
          name: 'cluster',
        }),
        'config/certificatesigningrequests/csr-1.json': json({ ObjectMeta: { name: 'csr-1' }, Spec: {} }),
        'config/pdbs/openshift-dns/dns.json': json({ metadata: { namespace: 'openshift-dns', name: 'dns' } }),
        'config/pod/shop/web.json': json(kindless(web)),
        'config/installplans.json': json({ items: [{ ns: 'a', count: 1 }] }),
        'cluster-scoped-resources/nmstate.io/nmstates/one.json': json(object('nmstate.io/v1', 'NMState', 'one')),
        'events/shop.json': json({ items: [{ namespace: 'shop', reason: 'BackOff' }] }),
        'insights-operator/gathers.json': json({
          status_reports: [
            { name: 'clusterconfig/nodes', records_count: 1 },
            { name: 'clusterconfig/pdbs', records_count: 1 },
            { name: 'clusterconfig/machines', records_count: 0 },
            { name: 'clusterconfig/operators', records_count: 1, errors: ['timed out'] },
          ],
        }),
      }),
      {
        layouts: ['insights'],
        cluster: { id: 'abc', captured_at: '2026-01-05T09:30:00Z' },
        coverage: [
          'CertificateSigningRequest sample',
          'ClusterOperator sample',
          'Etcd sample',
          'Event shop sample',
          'Machine complete',
          'NMState sample',
          'Node complete',
          'Pod shop sample',
          'PodDisruptionBudget openshift-dns sample',
        ],
      },
    ));

  it('reads a support bundle, whose lists of every namespace cover the cluster', () =>
    assertRead(
      under('bundle/', {
        'cluster-info/cluster_version.json': json({ string: 'v1.30.2' }),
        'cluster-resources/namespaces.json': bareList(namespace('shop')),
        'cluster-resources/pods/shop.json': json([kindless(web)]),
        'cluster-resources/pvcs/shop.json': bareList(),
        'cluster-resources/groups.json': json([{ name: 'apps' }]),
        'cluster-resources/custom-resources/widgets.example.com/shop.json': json([
          object('example.com/v1', 'Widget', 'shop/w'),
        ]),
        'cluster-resources/custom-resources/widgets.example.com/shop.yaml': '- spec: ***HIDDEN***\n',
      }),
      {
        layouts: ['support-bundle'],
        cluster: { distribution: 'kubernetes', version: '1.30.2', target_version: '1.31' },
        coverage: ['Namespace complete', 'PersistentVolumeClaim complete', 'Pod complete', 'Widget complete'],
      },
    ));

  it('reads a cluster-info dump', () =>
    assertRead(
      {
        'nodes.json': bareList(node('n1')),
        'shop/pods.json': bareList(web),
        'shop/daemonsets.json': bareList(),
        'shop/web/logs.txt': '{',
      },
      { layouts: ['cluster-info'], coverage: ['DaemonSet shop complete', 'Node complete', 'Pod shop complete'] },
    ));

  it('refuses a cluster-info dump from Kubernetes 1.13', () =>
    assert.rejects(
      ingested(folderOf({ 'nodes.json': json({ Items: [{ name: 'n1' }] }), 'a/pods.json': json({ Items: [] }) })),
      /1\.13/,
    ));

  it('reads gather-extra, whose lists span the cluster unless a timeout emptied them', async () => {
    const dump = folderOf({
      'pods.json': json({ kind: 'List', items: [web] }),
      'clusterversion.json': json({ kind: 'List', items: [clusterVersion('4.20.0')] }),
      'deployments.json.gz': gzipSync(json({ kind: 'List', items: [] })),
      'events.json': '',
      'oc_cmds/pods': 'NAME\n',
    });
    assertMatches(await ingested(dump), {
      layouts: ['gather-extra'],
      problems: [{ path: 'events.json', message: 'it is empty' }],
      coverage: ['ClusterVersion complete', 'Deployment complete', 'Event damaged', 'Pod complete'],
    });
  });

  it('reads a MicroShift sos report, and none of the manifests on its host', async () => {
    const report = under('sosreport-edge-2026/', {
      ...under('sos_commands/microshift/', dumpFiles({ objects: [node('edge')], version: null })),
      'sos_commands/microshift/microshift_version': 'MicroShift Version: 4.16.2\nBase OCP Version: 4.16.1\n',
      'etc/microshift/manifests/pod.yaml': toYaml(web),
      'etc/localtime': { type: 'symlink', linkname: '../nowhere' },
    });
    assertMatches(await ingested(fileOf('sos.tar', await tar(report))), {
      problems: [],
      objects: ['Node/edge'],
      cluster: { distribution: 'microshift', version: '4.16.2', kubernetes_minor: 29 },
    });
  });

  describe('loose files', () => {
    const objects = ['Node/n1', 'Pod/shop/web'];
    const FORMS = {
      'a YAML list': toYaml({ apiVersion: 'v1', items: [node('n1'), web], kind: 'List' }),
      'a JSON list': json({ apiVersion: 'v1', items: [node('n1'), web], kind: 'List' }),
      'several YAML documents': `# Two objects\n---\n${toYaml(node('n1'))}---\n---\n${toYaml(web)}...\n`,
      'several JSON documents': `${json(node('n1'))}\n${JSON.stringify(web)}\n`,
    };
    for (const [name, text] of Object.entries(FORMS)) {
      it(`reads ${name}, whatever the file is called`, async () =>
        assertMatches(await ingested(fileOf('output.txt', text)), {
          problems: [],
          objects,
          coverage: ['Node complete', 'Pod shop complete'],
        }));
    }

    it('takes a list that is named as the suggested commands name it for the whole cluster, even an empty one', () =>
      assertRead(
        {
          'Pod.all.yaml': toYaml({ apiVersion: 'v1', items: [web], kind: 'List' }),
          'Widget.example.com.all.yaml': 'apiVersion: v1\nitems: []\nkind: List\nmetadata:\n  resourceVersion: ""\n',
          'Deployment.apps.all.yaml': '',
        },
        {
          problems: [{ path: 'Deployment.apps.all.yaml' }],
          coverage: ['Deployment damaged', 'Pod complete', 'Widget complete'],
        },
      ));

    it('reads a time as other YAML tools write it back', async () => {
      const times = ['2026-01-05T09:30:00Z', '2026-01-05 09:30:00+00:00', '2026-01-05T10:30:00+0100'];
      const nodes = times.map((time, n) => toYaml(node(`n${n}`, { metadata: { creationTimestamp: time } })));
      const { rows } = await query(fileOf('nodes.yaml', nodes.join('---\n')), 'SELECT DISTINCT created_at FROM nodes');
      assert.deepEqual(rows, [{ created_at: times[0] }]);
    });

    it('does not quote the text of a file that is no YAML', () =>
      assert.rejects(
        ingested(fileOf('notes.md', '- a\n\nhunter2 is it\nsee: above\n')),
        ({ message }) => /not valid YAML.* line \d/.test(message) && !message.includes('hunter2'),
      ));

    it('puts a manifest without a namespace in default, and judges it for the newest release', () =>
      assertRead(
        { 'pod.yml': 'apiVersion: v1\nkind: Pod\nmetadata: {name: web}', 'kustomization.yaml': 'resources: []' },
        {
          objects: ['Pod/default/web'],
          cluster: { distribution: 'unknown', target_version: '1.37', captured_at: null },
        },
      ));
  });

  it('drops managedFields, and the values of Secrets other than certificates', async () => {
    const secret = object('v1', 'Secret', 'shop/tls', {
      annotations: { 'kubectl.kubernetes.io/last-applied-configuration': 'a2V5' },
      metadata: { managedFields: [{ manager: 'oc' }] },
      data: { 'tls.key': 'a2V5', 'tls.crt': 'Y2VydA==' },
    });
    const [{ body }] = (await query(fileOf('secret.yaml', toYaml(secret)), 'SELECT body FROM objects')).rows;
    assertMatches(body, { data: { 'tls.key': null, 'tls.crt': 'Y2VydA==' }, metadata: { managedFields: undefined } });
    assert.doesNotMatch(JSON.stringify(body), /a2V5/);
  });
});
