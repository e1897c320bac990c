import assert from 'node:assert/strict';
import { analyze, anonymize, FORMATS, InputError, render } from '../../src/index.js';
import { gridPicture } from '../../src/report/pictures/grid.js';
import { timelinePicture } from '../../src/report/pictures/timeline.js';
import { volumePicture } from '../../src/report/pictures/volume.js';
import { summarize } from '../../src/report/render.js';
import { SAMPLE } from '../support/cli.js';
import { minutesAgo } from '../support/objects.js';
import { finding, outcome, ref, result, schemaErrors } from '../support/results.js';

const DOCUMENTS = FORMATS.filter((format) => !['json', 'reply'].includes(format));

describe('the report of the sample', () => {
  let sample;
  before(async () => (sample = await analyze(SAMPLE)));

  it('fits the schema, anonymized too', () => {
    for (const each of [sample, anonymize(sample).result])
      assert.deepEqual(schemaErrors(JSON.parse(render(each, 'json'))), []);
  });

  it('has nothing to mask', () => assert.deepEqual(JSON.parse(render(sample, 'json')), sample));

  it('tells of the cluster, then its health, the findings, the verdict and the gaps', () => {
    for (const format of DOCUMENTS) {
      assert.match(
        render(sample, format),
        /OpenShift 5\.0[^]*Health[^]*2 critical[^]*Next step[^]*Upgrade to 5\.1[^]*Blocked[^]*Checked only in part/,
      );
      assert.doesNotMatch(render(sample, format, { full: true }), /\[object |undefined|NaN/);
    }
  });
});

describe('a report', () => {
  it('is refused in an unknown format', () => assert.throws(() => render(result(), 'pdf'), InputError));

  it('looks healthy only when everything was checked', () => {
    const tones = (fields) =>
      render(result(fields), 'html')
        .match(/(?<=card tile )\w+/g)
        .slice(0, 2);
    const passed = outcome('a', 'passed');
    assert.deepEqual(tones({ rules: [passed] }), ['good', 'good']);
    for (const fields of [
      { rules: [] },
      { rules: [passed, outcome('b', 'not_evaluated')] },
      { rules: [passed, outcome('b', 'error')] },
      { rules: [{ ...passed, reason: 'Only one namespace was checked.' }] },
      { rules: [passed], input: { complete: false } },
    ]) {
      assert.ok(!tones(fields).includes('good'), JSON.stringify(fields));
    }
  });

  it('gives a reason once for all the rules that share it', () => {
    const gap = { reason: 'The input holds no Pods.', collect: 'oc adm inspect namespaces' };
    const rules = ['a', 'b', 'c'].map((id) => outcome(id, 'not_evaluated', gap));
    for (const format of DOCUMENTS) {
      assert.deepEqual(
        render(result({ rules }), format)
          .match(/holds no Pods|oc adm inspect/g)
          .sort(),
        ['holds no Pods', 'oc adm inspect'],
      );
    }
  });

  it('folds effects under their cause', () => {
    const cause = finding({ rule: 'node-down', subject: ref('Node', 'worker-1') });
    const report = render(result({ findings: [cause, finding({ causedBy: cause.fingerprint })] }), 'md');
    assert.deepEqual(report.match(/^### .*/gm), ['### 1. Warning: Title of node-down']);
    assert.match(report, /Likely effects.*\n\n- Warning: cart keeps crashing/);
  });

  it('puts what blocks the upgrade on the first screen, however it ranks', () => {
    const findings = 'abcdefg'.split('').map((rule) => finding({ rule, ...(rule === 'g' && { upgrade: 'blocks' }) }));
    assert.deepEqual(summarize(result({ findings })).match(/(?<=: Title of )./g), 'abcdg'.split(''));
  });

  it('lays out evidence of any shape', () => {
    const evidence = {
      exit_code: 0,
      nothing: null,
      selector: { 'disk/type': 'ssd' },
      last_run: { ok: false, log_lines: ['one', 'two'] },
      ports: [{ name: 'web', numbers: [80, 443] }, { name: 'admin' }],
    };
    const report = render(result({ findings: [finding({ evidence })] }), 'md');
    for (const part of [
      '- Exit code: 0\n- Selector: disk/type: ssd\n- Last run: ok: no\n',
      'Last run: log lines:\n\n```\none\ntwo\n```',
      '| Name | Numbers |\n|---|---|\n| web | 80, 443 |\n| admin |  |',
    ]) {
      assert.ok(report.includes(part), part);
    }
  });

  it('links only to web pages', () => {
    const rules = [
      outcome('crash-loop', 'failed', { why: 'Why', references: ['javascript:x', 'https://example.com/a'] }),
    ];
    const links = render(result({ findings: [finding()], rules }), 'html').match(/<a href="[^#"][^"]*/g);
    assert.deepEqual(links, ['<a href="https://example.com/a']);
  });
});

describe('pictures', () => {
  it('put the pods of a volume in one column for each label, and mark the nodes where they meet', () => {
    const pod = (name, node, label) => ({ namespace: 'shop', name, node, label, policy: 'MountOption' });
    const pods = [pod('a', 'n1', 's0:c1'), pod('b', 'n2', 's0:c1'), pod('c', 'n1', ''), pod('d', null, '')];
    const { columns, undrawn } = volumePicture(finding({ area: 'selinux', evidence: { pods, pod_count: 2000 } }));
    const meeting = columns.map(({ label, pods }) => [label, pods.shown.map(({ meets }) => meets)]);
    assert.deepEqual(meeting, [
      ['s0:c1', [true, false]],
      ['', [true, false]],
    ]);
    assert.equal(undrawn, 1996);
  });

  it('give each of a few nodes a row, and many nodes one for each set of filters that they fail', () => {
    const rowsFor = (nodes) => {
      const own = Array.from({ length: nodes }, (_, index) => ({ node: `n${index}`, filter: index ? 'Fit' : 'Taint' }));
      const evidence = { blockers: [...own, { node: null, filter: 'Volume' }], node_count: nodes };
      return gridPicture(finding({ evidence })).rows.shown.map(
        (row) => `${row.nodes}: ${row.blocked.map(Number).join('')}`,
      );
    };
    assert.deepEqual(rowsFor(3), ['n0: 101', 'n1: 011', 'n2: 011']);
    assert.deepEqual(rowsFor(20), ['n0: 101', 'n1, n2, n3 and 16 more: 011']);
  });

  it('are left out when the evidence has another shape', () => {
    const odd = finding({ area: 'selinux', evidence: { pods: ['a'], pod_count: 1, blockers: 3 } });
    assert.deepEqual([volumePicture(odd), gridPicture(odd)], [undefined, undefined]);
  });

  it('keep a minute and a month apart on the timeline', () => {
    const entry = (minutes) => ({
      at: minutesAgo(minutes),
      category: 'events',
      subject: ref('Node', 'n1'),
      message: '',
    });
    const [{ marks }] = timelinePicture(result({ timeline: [43_200, 60, 5, -1].map(entry) })).lanes;
    assert.deepEqual(
      marks.map(({ x }) => Math.round(Number.parseFloat(x))),
      [2, 72, 93, 100],
    );
  });
});

describe('the labels of evidence', () => {
  const labels = (fields) => render(result({ findings: [finding(fields)] }), 'md').match(/^- (Count|Total|Times).*/gm);

  it("say what a pattern's count and total are, and leave others alone", () => {
    assert.deepEqual(labels({ evidence: { source: 'log', count: 2, total: 3 } }), [
      '- Times seen in this place: 2',
      '- Times seen in all: 3',
    ]);
    assert.deepEqual(labels({ evidence: { total: 3 }, source: { path: 'a.log', line: 1 } }), [
      '- Times seen in all: 3',
    ]);
    assert.deepEqual(labels({ evidence: { total: 3 } }), ['- Total: 3']);
  });
});
