import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import { readFleet } from '../../src/batch/fleet.js';
import { withBatchFolder } from '../../src/batch/folder.js';
import { rowsOf } from '../../src/batch/rows.js';
import { filesOf, originOf, ROWS, store } from '../../src/batch/store.js';
import { writeTables } from '../../src/batch/tables.js';
import { analyze } from '../../src/index.js';
import { renderFleet } from '../../src/report/fleet.js';
import { percent, tallyBar } from '../../src/report/fleet-charts.js';
import { clusterFiles, fleetOf, rowsIn } from '../support/batch.js';
import { folderOf } from '../support/dump.js';

const HOSTILE = '<img src=x onerror=alert(1)> | [a](b) \\ud800 \ud800';

/** Each row is a capture: cluster id, day, version, platform, the rule's status and the upgrade verdict. */
const CAPTURES = [
  ['fixed', 2, '4.9.1', 'AWS', 'passed', 'ready'],
  ['fixed', 1, '4.8.0', 'AWS', 'failed', 'blocked'],
  ['fixed', null, '4.8.0', 'AWS', 'failed', 'blocked'],
  ['broken', 1, '4.10.3', HOSTILE, 'failed', 'blocked'],
  ['sampled', 1, '4.10.0', 'AWS', 'not_evaluated', 'unknown'],
  ['odd', 1, '4.10.0', 'AWS', 'error', 'unknown'],
  [null, 1, null, null, 'not_applicable', 'ready'],
  [null, 1, null, null, 'failed', 'at_risk'],
];

const tally = (affected, evaluated, notEvaluated, notApplicable) => ({
  affected,
  evaluated,
  notEvaluated,
  notApplicable,
});

describe('the fleet report', () => {
  const out = folderOf();
  let model;
  let fleet;
  before(async () => {
    const { inputs, rules } = fleetOf(clusterFiles('a'));
    model = await analyze(inputs, { rules: [rules], only: ['test'] });
    await withBatchFolder(out, 'settings', async () => {
      const captures = [];
      for (const [id, day, version, platform, status, verdict] of CAPTURES) {
        const result = {
          ...model,
          cluster: { ...model.cluster, id, version, platform, capturedAt: day && `2026-03-0${day}T00:00:00Z` },
          upgrade: { ...model.upgrade, verdict },
          rules: [{ ...model.rules[0], status, reason: HOSTILE }],
          findings:
            status === 'failed'
              ? model.findings.map((each) => ({ ...each, severity: id ? 'critical' : 'warning' }))
              : [],
        };
        const capture = { input: `/in/${captures.length}`, stamp: '' };
        captures.push(capture);
        await store(out, capture, filesOf(capture, result, []), folderOf());
      }
      await writeTables(out, captures, [{ input: HOSTILE, cluster_id: null, kind: 'unusable', message: HOSTILE }], {});
    });
    fleet = await readFleet(out, [{ id: 'pod-seen', title: HOSTILE }], {});
  });

  it('counts a cluster once by its latest capture, and each capture without an id', () => {
    const { captures, clusters, unidentified } = fleet.totals;
    assert.deepEqual({ captures, clusters, unidentified }, { captures: 8, clusters: 6, unidentified: 2 });
    assert.deepEqual(
      fleet.worst.first.map(({ id }) => id),
      ['broken', null],
    );
  });

  it('counts as evaluated only the rules that passed or failed', () => {
    assert.deepEqual(fleet.rules[0].tally, tally(2, 3, 2, 1));
    for (const format of ['html', 'md']) assert.match(renderFleet(fleet, format), /2 of 3 evaluated \(67%\)/);
  });

  it("counts a rule's clusters by their own severity, before the verdicts", () => {
    assert.deepEqual(fleet.rules[0].severities, { critical: 1, warning: 1, info: 0 });
    for (const format of ['html', 'md'])
      assert.match(renderFleet(fleet, format), /Critical on 1, warning on 1[^]*Upgrade verdicts/);
  });

  it('names its tables to a query for another', () =>
    assert.rejects(rowsIn(out, 'FROM nodes'), /no table nodes, only clusters, findings, rule_outcomes and failures/));

  it('breaks a rule down by release, in version order, and by platform', () => {
    assert.deepEqual(fleet.rules[0].versions.groups, [
      { distribution: 'openshift', release: '4.9', tally: tally(0, 1, 0, 0) },
      { distribution: 'openshift', release: '4.10', tally: tally(1, 1, 2, 0) },
      { distribution: 'openshift', release: null, tally: tally(1, 1, 0, 1) },
    ]);
    assert.deepEqual(
      fleet.rules[0].platforms.groups.find(({ platform }) => platform === 'AWS').tally,
      tally(0, 1, 2, 0),
    );
  });

  it('counts upgrade verdicts', () => {
    assert.deepEqual(fleet.upgrades[1].verdicts, { blocked: 1, at_risk: 0, ready: 0, unknown: 2 });
  });

  it('gives a query that names the affected clusters', async () => {
    const [, sql] = /gatherlens query DIR "(.*'failed'.*)"/.exec(renderFleet(fleet, 'md'));
    assert.deepEqual((await rowsIn(out, sql)).map(({ input }) => input).sort(), ['/in/3', '/in/7']);
  });

  it('shows text from a dump as text', () => {
    for (const html of [renderFleet(fleet, 'html'), new MarkdownIt({ html: true }).render(renderFleet(fleet, 'md'))]) {
      assert.match(html, /&lt;img src=x/);
      assert.doesNotMatch(html, /<img|<a (?!(class="card \w+" )?href="#[\w-]+">)/);
    }
  });

  it('takes a capture whose findings are longer than a line that DuckDB reads by default', async () => {
    const folder = folderOf();
    const capture = { input: '/in/large', stamp: '' };
    const findings = Array(2000).fill({ ...model.findings[0], message: 'long '.repeat(4000) });
    await withBatchFolder(folder, 'settings', async () => {
      await store(folder, capture, { [ROWS]: rowsOf(originOf(capture), { ...model, findings }) }, folderOf());
      await writeTables(folder, [capture], [], {});
    });
    assert.deepEqual(await rowsIn(folder, 'SELECT count(*) AS n FROM findings'), [{ n: 2000 }]);
  });

  it('never draws or rounds a few clusters as none', () => {
    const { segments, blocks } = tallyBar(tally(1, 100_000, 0, 0), 'critical');
    assert.deepEqual(segments, [
      { tone: 'critical', opacity: 1, x: 0, width: 0.5 },
      { tone: 'good', opacity: 0.5, x: 0.5, width: 99.5 },
    ]);
    assert.equal(blocks, `█${'▒'.repeat(19)}`);
    assert.deepEqual([percent(1, 1000), percent(999, 1000), percent(0, 0)], ['<1%', '>99%', '']);
  });
});
