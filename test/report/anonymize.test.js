import assert from 'node:assert/strict';
import { anonymize, FORMATS, render } from '../../src/index.js';
import { CLUSTER_ID, finding, nodeSummary, ref, result, resultFullOf, schemaErrors } from '../support/results.js';

const CLUSTER = {
  cluster: { domain: 'ocp4.acme.com' },
  nodes: [
    nodeSummary('ocp4-x7k2p-master-0', ['10.0.0.3', 'fd00:1::5']),
    nodeSummary('ip-10-0-12-24.us-east-2.compute.internal', ['10.0.12.24', 'ip-10-0-12-24.us-east-2.compute.internal']),
    nodeSummary('worker-1', ['***HIDDEN***', 'rack7.dc.acme.com']),
  ],
};

const anonymous = (message, cluster = CLUSTER) =>
  anonymize(result({ ...cluster, findings: [finding({ message })] })).result.findings[0].message;

describe('anonymizing', () => {
  for (const [text, expected] of [
    [`id ${CLUSTER_ID.toUpperCase()}`, 'id CLUSTER-1'],
    ['https://api-int.ocp4.acme.com:6443 and git.acme.com', 'https://api-int.DOMAIN-1:6443 and git.DOMAIN-2'],
    ['pod etcd-ocp4-x7k2p-master-0 in nodes/ocp4-x7k2p-master-0.yaml', 'pod etcd-NODE-1 in nodes/NODE-1.yaml'],
    ['machine ocp4-x7k2p-worker-us-east-2a-abcde of ocp4', 'machine INFRA-1-worker-us-east-2a-abcde of CLUSTER-2'],
    ['ip-10-0-12-24 is ip-10-0-12-24.us-east-2.compute.internal', 'NODE-2 is NODE-2'],
    ['10.0.0.3:2379, 10-0-0-3.shop.pod and [fd00:1::5]:443', 'IP-1:2379, IP-1.shop.pod and [IP-2]:443'],
    ['10.0.0.30 is not 110.0.0.3, but is 10-0-0-30.', 'IP-4 is not IP-5, but is IP-4.'],
    ['worker-1, not worker-12; "a\\nworker-1" and %2Fworker-1', 'NODE-3, not worker-12; "a\\nNODE-3" and %2FNODE-3'],
    ['rack7 has 0a:58:0a:80:00:02 and 2001:db8::1: gone', 'HOST-1 has MAC-1 and IP-4: gone'],
    ['lookup nfs.storage on db.other.co.uk', 'lookup HOST-2 on HOST-3'],
    [`a/mirror-other-net-gather-sha256-${'a'.repeat(64)}/b`, `a/IMAGE-1-sha256-${'a'.repeat(64)}/b`],
    ['a\\ndb.other.com \\u003cdb.other.com\\u003e %2Fdb.other.com', 'a\\nHOST-2 \\u003cHOST-2\\u003e %2FHOST-2'],
    ['\\u0026worker-1 and \\nfd00:1::77', '\\u0026NODE-3 and \\nIP-4'],
    [
      'nexus.other.bank/team/app:1 and nexus.other.bank:443/app@sha256:0',
      'HOST-2/team/app:1 and HOST-2:443/app@sha256:0',
    ],
  ]) {
    it(`turns ${text} into ${expected}`, () => assert.equal(anonymous(text), expected));
  }

  for (const text of [
    'node-role.kubernetes.io/master on quay.io/app, at api.shop.svc:443 and 127.0.0.1',
    'main.go:12 of run.sh reads spec.template.spec and pods.yaml',
    'deployment.apps/cart: not found',
    'From 4.18.2 to v1.2.3.4 at 2024-10-24-12-45-20, 14:45:15, with label :::s0:c1,c2',
    'The node affinity matches no node selector on 3 nodes.',
  ]) {
    it(`leaves ${text}`, () => assert.equal(anonymous(text), text));
  }

  it('finds the infrastructure name where no node has it', () => {
    const cluster = { cluster: { domain: 'prod.acme.com' } };
    assert.equal(anonymous('prod-x7k2p-gpu-a in production', cluster), 'INFRA-1-gpu-a in production');
    assert.equal(anonymous('Machine east-x7k2p-worker-b', {}), 'Machine INFRA-1-worker-b');
  });

  it('learns the nodes of a dump without Nodes from its findings', () => {
    const findings = [
      finding({ message: 'alpha, beta, gamma and delta7', evidence: { pods: [{ node: 'alpha' }] } }),
      finding({ subject: ref('Pod', 'openshift-etcd/etcd-guard-gamma'), related: [ref('Node', 'beta')] }),
      finding({ message: 'It failed on node "delta7".' }),
    ];
    assert.doesNotMatch(JSON.stringify(anonymize(result({ findings })).result), /alpha|beta|gamma|delta/);
  });

  for (const [name, expected] of [
    ['mirror.apps.ocp4.acme.com', 'HOST-2'],
    ['nexus.other.bank:5000', 'HOST-2:5000'],
    ['registry:5000', 'HOST-2'],
    ['10.0.0.3:5000', 'IP-1:5000'],
    ['quay.io', 'quay.io'],
  ]) {
    it(`calls the registry ${name} ${expected}`, () => {
      const findings = [finding({ subject: ref('Registry', name), message: `The registry ${name} is down.` })];
      const [{ subject, message }] = anonymize(result({ ...CLUSTER, findings })).result.findings;
      assert.deepEqual([subject.name, message], [expected, `The registry ${expected} is down.`]);
    });
  }

  it("finds nodes and addresses in a line of etcd's log, in a dump without Nodes", () => {
    const line = {
      'local-member-name': 'alpha1',
      'remote-peer-urls': ['https://10.9.0.5:2380'],
      request: 'key:"/kubernetes.io/minions/beta2" key:"/kubernetes.io/leases/kube-node-lease/gamma3"',
    };
    const findings = [finding({ evidence: { last_line: JSON.stringify(line) } })];
    assert.deepEqual(JSON.parse(anonymize(result({ findings })).result.findings[0].evidence.last_line), {
      'local-member-name': 'NODE-1',
      'remote-peer-urls': ['https://IP-1:2380'],
      request: 'key:"/kubernetes.io/minions/NODE-2" key:"/kubernetes.io/leases/kube-node-lease/NODE-3"',
    });
  });

  it('reaches every part of every format', () => {
    const full = resultFullOf('rack7.acme.com');
    for (const rule of full.rules) Object.assign(rule, { title: 'Title', why: 'Why' });
    const { result: hidden } = anonymize(full);
    for (const format of FORMATS) assert.doesNotMatch(render(hidden, format), /rack7|acme/, format);
  });

  it('keeps our own words when a node is named like one', () => {
    const nodes = ['warning', 'failed', 'openshift', 'crash-loop'].map((name) => nodeSummary(name));
    const { result: hidden } = anonymize(result({ nodes, findings: [finding()] }));
    assert.deepEqual(schemaErrors(hidden), []);
    assert.equal(hidden.findings[0].rule, hidden.rules[0].id);
  });

  it('gives a key that holds no credential', () => {
    const message = 'https://app:pass.word.com@10.0.0.3';
    const { key } = anonymize(result({ ...CLUSTER, findings: [finding({ message })] }));
    assert.equal(key['CLUSTER-1'], CLUSTER_ID);
    assert.equal(key['NODE-3'], 'worker-1');
    assert.doesNotMatch(JSON.stringify(key), /word/);
  });

  it('replaces fingerprints, alike for each dump of a cluster, and keeps what refers to them', () => {
    const cause = finding({ subject: ref('Node', 'worker-1') });
    const findings = [cause, finding({ causedBy: cause.fingerprint })];
    const upgrade = { blockers: [cause.fingerprint] };
    const hide = (fields) => anonymize(result({ findings, upgrade, ...fields })).result;
    const [{ fingerprint }, effect] = hide().findings;
    assert.notEqual(fingerprint, cause.fingerprint);
    assert.deepEqual([effect.causedBy, ...hide().upgrade.blockers], [fingerprint, fingerprint]);
    assert.equal(hide(CLUSTER).findings[0].fingerprint, fingerprint);
    assert.notEqual(hide({ cluster: { id: 'another' } }).findings[0].fingerprint, fingerprint);
  });
});
