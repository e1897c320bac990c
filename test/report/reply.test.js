import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyze, render, SIZE_LIMITS, waive } from '../../src/index.js';
import { loadCatalogue } from '../../src/rules/engine/catalogue.js';
import { templatesOf } from '../../src/rules/engine/rule.js';
import { gatherlens, SAMPLE } from '../support/cli.js';
import { dumpOf } from '../support/dump.js';
import { finding, outcome, ref, result } from '../support/results.js';

const JARGON =
  /gatherlens|fingerprint|\b(findings?|the input|this input|the dump|in the evidence|the evidence lists|this rule|--only)\b/i;
const HEADINGS =
  /\nWhat we found\n[^]*\nWhy it happens, and why it matters\n[^]*\nWhat to do\n[^]*\nWhat we still need\n/;

const reply = (fields, options) => render(result(fields), 'reply', options);
const gaps = [{ kind: 'Pod', group: '', namespace: null, cause: 'other_namespaces' }];
const inPart = [outcome('crash-loop', 'passed', { reason: 'Only some namespaces were checked.', gaps })];

describe('the reply', () => {
  it('tells of the sample in four parts, within the limit, with no word of ours', async () => {
    for (const targetVersion of [undefined, '5.1']) {
      const sample = await analyze(SAMPLE, { targetVersion });
      const text = render(sample, 'reply');
      assert.match(text, HEADINGS);
      assert.match(text, /oc delete pod kube-vip[^]*seLinuxChangePolicy/);
      assert.equal(/cannot be upgraded to 5\.1/.test(text), Boolean(targetVersion));
      assert.ok(Buffer.byteLength(text) < SIZE_LIMITS.reply);
      assert.doesNotMatch(text, JARGON);
      assert.deepEqual(
        sample.findings.filter(({ rule, fingerprint }) => text.includes(rule) || text.includes(fingerprint)),
        [],
      );
    }
  });

  it('gets no word of ours from any rule', () => {
    const { rules } = loadCatalogue();
    const ids = new RegExp(`(?<![\\w/>-] ?)(${rules.map(({ id }) => id).join('|')})(?![\\w-])`);
    const worded = rules.flatMap((rule) => [rule.title, rule.why, ...templatesOf(rule)].map((text) => [rule.id, text]));
    const prose = (text) => text.replace(/\{\{[^]*?\}\}/g, ' ');
    assert.deepEqual(
      worded.filter(([, text]) => JARGON.test(prose(text)) || ids.test(prose(text))),
      [],
    );
  });

  it('leaves out effects, info and what is waived', () => {
    const cause = finding({ rule: 'cause', message: 'The disk is full.' });
    const findings = [
      cause,
      finding({ rule: 'effect', message: 'Noise.', impact: 'The shop is down.', causedBy: cause.fingerprint }),
      finding({ rule: 'hint', message: 'Noise.', severity: 'info' }),
      finding({ rule: 'known', message: 'Noise.' }),
    ];
    const text = render(waive(result({ findings }), [{ rule: 'known', reason: 'Noise' }]).result, 'reply');
    assert.match(text, /The disk is full\.\nImpact: The shop is down\./);
    assert.doesNotMatch(text, /Noise/);
  });

  it('names the problems that it has no room for, and cuts no remedy', () => {
    const remedy = `${'Do this. '.repeat(150)}But back up first.`;
    const text = reply({ findings: ['a', 'b', 'c', 'd'].map((rule) => finding({ rule, remedy })) });
    assert.equal(text.match(/But back up first\./g).length, 2);
    assert.match(text, /We also found these.*\n- Title of c \(Deployment shop\/cart\)\.\n- Title of d /);
  });

  it('tells problems that are alike once', () => {
    const text = reply({
      findings: ['a', 'b', 'c'].map((name) => finding({ subject: ref('Deployment', `shop/${name}`) })),
    });
    assert.match(text, /a keeps crashing\. The same kind of problem affects Deployment shop\/b, Deployment shop\/c\./);
    assert.equal(text.match(/Read its log/g).length, 1);
  });

  it('quotes the figures of a healthy cluster, and asks for what it could not see', () => {
    const checks = { ran: 1, total: 1 };
    const components = [
      { id: 'nodes', state: 'healthy', figures: [{ name: 'nodes_ready', value: 6, total: 6 }], checks },
      { id: 'workloads', state: 'not_seen', figures: [], checks },
    ];
    const text = reply({ rules: inPart, components });
    assert.match(
      text,
      /no fault in the parts[^]*- Nodes: 6 of 6 nodes ready\.[^]*cannot judge: user workloads\.[^]*list Pod -A/,
    );
    assert.doesNotMatch(text, JARGON);
  });

  it('asks for no more data while there is a cause to fix, unless a script goes with it', () => {
    assert.match(reply({ findings: [finding()], rules: inPart }), /What we still need\n\nNothing for now\./);
    assert.match(
      reply({ findings: [finding()], rules: inPart }, { attachment: 'more.sh' }),
      /attached script with "sh more\.sh"/,
    );
  });

  it('asks for a must-gather in place of a sample, and again for what is damaged', () => {
    assert.match(reply({ findings: [finding()], input: { layouts: ['insights'] } }), /run "oc adm must-gather"/);
    assert.match(reply({ findings: [finding()], input: { complete: false } }), /could not be read\..*send it again/);
  });

  it('dates a problem by the earliest of its cause and its effects', () => {
    const began = (since) => {
      const cause = finding({ rule: 'cause', since });
      const effect = finding({ rule: 'effect', causedBy: cause.fingerprint, since: '2026-03-02T10:00:00Z' });
      return /We first see signs of it at 2026-03-02 (.*)/.exec(reply({ findings: [cause, effect] }))[1];
    };
    assert.deepEqual(['2026-03-02T11:55:00Z', '2026-03-02T09:00:00Z', undefined].map(began), [
      '10:00 UTC.',
      '09:00 UTC.',
      '10:00 UTC.',
    ]);
  });

  it("makes one request for data, and asks for the output of the problems' commands", () => {
    const fields = {
      findings: [finding({ commands: ['oc get pdb -A'] })],
      rules: inPart,
      input: { layouts: ['loose'] },
    };
    const requests = (text) => text.match(/must-gather|attached script|commands' output/g);
    assert.deepEqual(requests(reply(fields)), ['must-gather', "commands' output"]);
    assert.deepEqual(requests(reply(fields, { attachment: 'more.sh' })), ['attached script', "commands' output"]);
  });

  it('says what its script collects that is sensitive, and only then', () => {
    const lacking = (kind, group) => {
      const own = [{ kind, group, namespace: null, cause: 'not_collected' }];
      return reply({ rules: [outcome('a', 'not_evaluated', { gaps: own })] }, { attachment: 'more.sh' });
    };
    assert.match(lacking('MachineConfig', 'machineconfiguration.openshift.io'), /only reads.*the pull secret/);
    assert.match(lacking('Pod', ''), /only reads.*environment values/);
    assert.match(lacking('Node', ''), /It only reads from the cluster\.\n/);
  });

  it('says that the nodes still update when the ClusterVersion calls the upgrade complete', () => {
    const subject = ref('MachineConfigPool', 'worker');
    const opening = (isPaused, at, entries = 4) =>
      reply({
        findings: [finding({ rule: 'pool-stalled', subject, evidence: { is_paused: isPaused } })],
        timeline: Array(entries).fill({ at, category: 'upgrade', subject, message: '' }),
      }).split('\n')[2];
    assert.match(opening(false, '2026-03-02T11:00:00Z'), /just been upgraded.*pool worker was still under way\.$/);
    assert.match(opening(false, '2026-02-02T11:00:00Z'), /UTC\. An update of the nodes of pool worker was under way/);
    assert.doesNotMatch(opening(false, '2026-03-02T11:00:00Z', 2), /upgraded/);
    assert.match(opening(true, '2026-03-02T11:00:00Z'), /UTC\.$/);
  });

  const component = (id, state, ...figures) => ({ id, state, figures, checks: { ran: 1, total: 1 } });

  it('does not call a cluster faultless whose faults are waived', () => {
    const components = [component('nodes', 'faulty', { name: 'nodes_ready', value: 6, total: 6 })];
    const text = reply({ findings: [finding({ waived: { reason: 'Known' } })], components });
    assert.match(text, /Apart from the problems that are known and accepted, we found no fault[^]*Nothing else needs/);
    assert.doesNotMatch(text, /nodes ready/);
  });

  it("says what only a component's operators report, and what it did not see", () => {
    const components = [
      component('etcd', 'healthy', { name: 'operators_healthy', value: 1, total: 1 }),
      component('storage', 'not_seen'),
    ];
    const text = reply({ findings: [finding()], components });
    assert.match(text, /operators report no problem with: etcd\.[^]*cannot judge: storage\./);
    assert.doesNotMatch(text, /look healthy|Nothing for now/);
  });

  it('claims no health when nothing could be checked', () => {
    assert.match(reply({}), /nothing that we can check/);
    assert.doesNotMatch(reply({}), /no fault|Nothing needs/);
  });

  it("replaces itself and its script in a dump's own folder, but no file of the dump", async () => {
    const cwd = dumpOf({ files: { 'notes.txt': 'This job only reads the volume.' } });
    const run = (...outputs) => gatherlens(['analyze', '.', '--only', 'crash-loop', ...outputs], { cwd });
    for (let round = 0; round < 2; round++) {
      assert.equal((await run('-o', 'case.reply.txt', '--collect-script', 'collect.sh')).code, 0);
    }
    assert.match((await run('-o', 'notes.txt')).stderr, /a file of the input/);
  });

  it('is written beside its script', async () => {
    const args = ['analyze', SAMPLE, '--only', 'crash-loop', '-o', 'case.reply.txt', '--collect-script', 'collect.sh'];
    const { code, cwd, stdout } = await gatherlens(args);
    assert.equal(code, 0);
    assert.match(stdout, /Wrote case\.reply\.txt, collect\.sh/);
    assert.match(readFileSync(join(cwd, 'case.reply.txt'), 'utf8'), /^Hello,[^]*sh collect\.sh/);
    assert.match(readFileSync(join(cwd, 'collect.sh'), 'utf8'), /^#!\/bin\/sh\n/);
  });
});
