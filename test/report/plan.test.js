import assert from 'node:assert/strict';
import { analyze, anonymize, compare, FORMATS, parseBaseline, render, SIZE_LIMITS, waive } from '../../src/index.js';
import { supportInWords } from '../../src/report/view/support.js';
import { acks, config, detectorLog, gates, on } from '../rules/upgrade/builders.js';
import { dumpOf } from '../support/dump.js';
import { node } from '../support/objects.js';
import { workerPool } from '../support/platform.js';

const NODE = 'payroll-db-7';
const GATE = 'ack-4.18-kube-1.32-api-removals-in-4.19';
const DOCUMENTS = FORMATS.filter((format) => !['json', 'reply'].includes(format));

const network = (networkType) => config('Network', { status: { networkType } });
const judged = (cluster, targetVersion) => analyze(dumpOf(cluster), { targetVersion, only: ['upgrade'] });
const planned = ({ upgrade }) => upgrade.plan.hops.flatMap((hop) => hop.prerequisites.flatMap((each) => each.findings));

describe('the upgrade plan in a report', () => {
  const old = {
    version: '4.8.11',
    objects: [on('VSphere'), network('OpenShiftSDN'), node(NODE), workerPool()],
    files: detectorLog(`Node ${NODE} has HW version vmx-13`),
  };
  let far;
  before(async () => {
    far = await judged(old, '4.18');
  });

  for (const format of DOCUMENTS) {
    it(`shows every hop in ${format}, within its size`, () => {
      const report = render(far, format);
      assert.match(report, /Upgrade plan[^]*4\.8\.14[^]*4\.9\.19[^]*vmx-15[^]*4\.16\.8[^]*OVN[^]*4\.17\.11/);
      assert.match(report, /etcd/);
      assert.match(report, /\(EUS\) upgrade is possible/);
      assert.ok(Buffer.byteLength(report) < SIZE_LIMITS[format]);
    });
  }

  it('gives a customer the first steps in full, and names the later ones', () => {
    const reply = render(far, 'reply');
    assert.match(
      reply,
      /cannot be upgraded to 4\.18[^]*Before the upgrade to 4\.9: [^]*- Before 4\.17: Migrate[^]*back up etcd/,
    );
  });

  it('asks a customer for all that only they can look up', () => {
    const reply = render(far, 'reply');
    assert.match(reply, /tell us what you find:\n[^]*- Before 4\.13: Run on CPUs of x86-64-v2.*\n {4}for node in /);
    assert.match(reply, /We have not checked the conditional update risks\./);
    const unknown = far.upgrade.plan.hops
      .flatMap((hop) => hop.prerequisites)
      .filter(({ state }) => state === 'unknown');
    const full = render(far, 'reply', { full: true });
    for (const { id, title } of unknown) assert.ok(id === 'cluster-health' || full.includes(title), title);
  });

  it('promises no script for what is there and does not say', () => {
    const gaps = [{ kind: 'logs', group: null, namespace: 'a', cause: 'incomplete', note: 'Look it up in vCenter.' }];
    const rules = far.rules.map((rule) => ({ ...rule, gaps: rule.id === 'vsphere-version-old' ? gaps : [] }));
    const reply = render({ ...far, rules }, 'reply');
    assert.match(reply, /tell us what you find:\n[^]*6\.7 Update 3.*7\.0 Update 2 or later\. Look it up in vCenter\./);
    assert.doesNotMatch(reply, /script/);
  });

  it('counts no prerequisite as a fault of today, and lists them by release', () => {
    const report = render(far, 'md');
    assert.match(report, /Health: No fault found\..*Not counted: \d+ warnings only about the upgrade\./);
    assert.match(report, /\d+ upgrade checks lacked the data to rule out a problem\./);
    const listed = [...report.matchAll(/fingerprint `(\w+)`/g)].map(([, fingerprint]) => fingerprint);
    const releases = listed.flatMap(
      (each) =>
        far.findings.find(({ fingerprint, severity }) => fingerprint === each && severity === 'warning')?.evidence
          .before_release ?? [],
    );
    assert.ok(new Set(releases).size > 3);
    assert.deepEqual(
      releases,
      releases.toSorted((a, b) => a.split('.')[1] - b.split('.')[1]),
    );
  });

  it('fits the longest path into a text report', async () => {
    const report = render(await judged({ ...old, version: '4.2.0' }, '5.9'), 'text');
    assert.match(report, /4\.2\.0 > 4\.3 .* 5\.1 > 5\.9/);
    assert.ok(Buffer.byteLength(report) < SIZE_LIMITS.text);
  });

  it('comes after the findings, and raises no alarm, with no target named', async () => {
    assert.match(render(await judged(old), 'md'), /## Findings[^]*Upgrade to 4\.9: Steps ahead[^]*## Upgrade plan/);
  });

  it('links only to findings that are on the page', () => {
    const { result } = waive(far, [{ rule: 'network-plugin-removed', reason: 'Planned for May' }]);
    const page = render(result, 'html');
    for (const [, anchor] of page.matchAll(/href="#([^"]+)"/g)) assert.ok(page.includes(`id="${anchor}"`), anchor);
    assert.match(page, /to OVN-Kubernetes <span class="tag">Waived/);
    assert.equal(result.upgrade.verdict, 'blocked');
  });

  it('is not changed by masking', () => {
    const { upgrade, findings } = JSON.parse(render(far, 'json'));
    assert.deepEqual({ upgrade, findings }, { upgrade: far.upgrade, findings: far.findings });
  });

  it('follows the aliases of its findings, and names no node, when anonymized', () => {
    const { result } = anonymize(far);
    const rulesIn = (each) =>
      planned(each).map((wanted) => each.findings.find(({ fingerprint }) => fingerprint === wanted).rule);
    assert.deepEqual(rulesIn(result), rulesIn(far));
    assert.ok(planned(far).every((fingerprint) => !JSON.stringify(result).includes(fingerprint)));
    assert.deepEqual(
      result.findings.map(({ commands }) => commands),
      far.findings.map(({ commands }) => commands),
    );
    for (const format of FORMATS) assert.ok(!render(result, format).includes(NODE), format);
  });
});

describe('a prerequisite in a baseline', () => {
  const fateOf = (earlier, later) => {
    const { fixed, unverified } = compare(later, parseBaseline(render(earlier, 'json'))).baseline;
    const named = (findings) => findings.map(({ rule }) => rule);
    return { fixed: named(fixed), unverified: named(unverified) };
  };

  it('is not fixed by a nearer target', async () => {
    const cluster = { version: '4.18.20', objects: [acks()] };
    assert.deepEqual(fateOf(await judged(cluster, '4.20'), await judged(cluster)), {
      fixed: [],
      unverified: ['ack-api-removals'],
    });
  });

  it('is fixed once it is met, or the cluster is past its release', async () => {
    const earlier = await judged({ version: '4.16.20', objects: [network('OpenShiftSDN')] }, '4.17');
    for (const version of ['4.16.20', '4.17.20']) {
      const later = await judged({ version, objects: [network('OVNKubernetes')] });
      assert.deepEqual(fateOf(earlier, later), { fixed: ['network-plugin-removed'], unverified: [] });
    }
  });

  it('is not fixed when the cluster begins to refuse for it', async () => {
    const earlier = await judged({ version: '4.18.2', objects: [acks()] });
    const later = await judged({ version: '4.18.20', objects: [acks(), gates(GATE)] });
    assert.deepEqual(fateOf(earlier, later), { fixed: ['patch-release-too-old'], unverified: ['ack-api-removals'] });
  });
});

describe('the end of support', () => {
  const support = { releasedOn: '2023-01-17', endsOn: '2024-07-17', extendedEndsOn: '2025-01-17' };

  for (const [capturedAt, words] of [
    ['2024-07-16T23:00:00Z', /ends on 2024-07-17, 1 day after the capture\. Extended support ends/],
    ['2024-07-27T00:00:00Z', /ended on 2024-07-17, 10 days before the capture\. Extended support ends/],
    ['2025-01-18T00:00:00Z', /Extended support ended/],
    ['2022-12-01T00:00:00Z', /^4\.12 came out on 2023-01-17, after the capture\./],
    [null, /^Maintenance of 4\.12 ends on 2024-07-17\. /],
  ]) {
    it(`is counted from a capture at ${capturedAt ?? 'an unknown time'}`, () => {
      assert.match(supportInWords('4.12', support, capturedAt), words);
    });
  }
});
