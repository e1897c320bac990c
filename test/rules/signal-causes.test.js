import assert from 'node:assert/strict';
import { analyze } from '../../src/index.js';
import { certificate, tlsSecret } from '../support/certificates.js';
import { dumpOf } from '../support/dump.js';
import { condition, minutesAgo, namespace, node, object } from '../support/objects.js';
import { alert, etcdInfo, etcdLogs, logged, MEMBER_IDS, prometheusRules } from '../support/signals.js';

const RULES = ['etcd', 'certificates', 'alert-firing', 'cluster-operator-unhealthy', 'node-not-ready'];

const degraded = (name) =>
  object('config.openshift.io/v1', 'ClusterOperator', name, {
    status: { conditions: [condition('Degraded', 'True')] },
  });

/** The names of the subjects folded under each root finding, by its rule and subject. */
async function effectsIn(cluster, only = RULES) {
  const { findings } = await analyze([dumpOf(cluster)], { only });
  const under = ({ fingerprint }) => findings.filter(({ causedBy }) => causedBy === fingerprint);
  return Object.fromEntries(
    findings
      .filter(({ causedBy }) => !causedBy)
      .map((root) => [`${root.rule} ${root.subject.name}`, new Set(under(root).map(({ subject }) => subject.name))]),
  );
}

describe('causes among etcd, certificates, alerts and finalizers', () => {
  it('folds operators and the alerts that repeat them under an etcd alarm', async () => {
    const files = {
      ...etcdInfo(undefined, [{ memberID: MEMBER_IDS[0], alarm: 1 }]),
      ...prometheusRules(
        alert('etcdDatabaseQuotaLowSpace', { namespace: 'openshift-etcd' }),
        alert('ClusterOperatorDegraded', { name: 'console' }),
        alert('TargetDown'),
      ),
    };
    assert.deepEqual(await effectsIn({ objects: [degraded('console')], files }), {
      'etcd-space cluster': new Set(['console', 'etcdDatabaseQuotaLowSpace', 'ClusterOperatorDegraded']),
      'alert-firing TargetDown': new Set(),
    });
  });

  it('folds a lost member under its node, and blames it for no other operator', async () => {
    const dead = node('master-1', { status: { conditions: [condition('Ready', 'Unknown')] } });
    const files = { ...etcdInfo([{}, { down: true }, {}]), ...prometheusRules(alert('etcdMembersDown')) };
    assert.deepEqual(await effectsIn({ objects: [dead, degraded('etcd'), degraded('insights')], files }), {
      'node-not-ready master-1': new Set(['cluster', 'etcd', 'etcdMembersDown']),
      'cluster-operator-unhealthy insights': new Set(),
    });
  });

  it('folds a Terminating namespace under what is stuck inside it', async () => {
    const metadata = { deletionTimestamp: minutesAgo(300), finalizers: ['example.com/tidy'] };
    const objects = [namespace('shop', { metadata }), object('example.com/v1', 'Widget', 'shop/a', { metadata })];
    assert.deepEqual(await effectsIn({ objects }, ['stuck-terminating']), { 'stuck-terminating a': new Set(['shop']) });
  });

  it('folds elections under a slow disk', async () => {
    const files = etcdLogs([logged('slow fdatasync', 10, 9), logged('1a elected leader 2b', 10, 4)]);
    assert.deepEqual(await effectsIn({ files }), { 'etcd-slow-disk etcd-master-0': new Set(['cluster']) });
  });

  it("folds what the router serves under the router's expired certificate", async () => {
    const secret = tlsSecret('openshift-ingress/router-certs-default', certificate('apps', -1));
    assert.deepEqual(await effectsIn({ objects: [secret, ['console', 'authentication', 'dns'].map(degraded)] }), {
      'certificate-expiry router-certs-default': new Set(['authentication', 'console']),
      'cluster-operator-unhealthy dns': new Set(),
    });
  });
});
