import assert from 'node:assert/strict';
import { analyze } from '../../../src/index.js';
import { dumpOf, rowsOf } from '../../support/dump.js';
import { alert, etcdInfo, MEMBER_IDS, prometheusRules } from '../../support/signals.js';

describe("etcd's reports and lists of alerts", () => {
  it('keeps 64-bit ids exact', async () => {
    assert.deepEqual(
      await rowsOf({ files: etcdInfo() }, 'SELECT member_id, leader_id FROM etcd_status ORDER BY ALL'),
      MEMBER_IDS.map((id) => ({ member_id: String(id), leader_id: String(MEMBER_IDS[0]) })),
    );
  });

  it('holds an alert once, though two files and a series give it', async () => {
    const [text] = Object.values(prometheusRules(alert('TargetDown')));
    const files = {
      'monitoring/alerts.json': text,
      'monitoring/prometheus/rules.json': text,
      'metrics.txt': 'ALERTS{alertname="TargetDown",alertstate="firing",prometheus="k8s"} 1\n',
    };
    assert.deepEqual(await rowsOf({ files }, 'SELECT name, state, description FROM alerts'), [
      { name: 'TargetDown', state: 'firing', description: 'Something is wrong.' },
    ]);
  });

  const paths = [...Object.keys(etcdInfo()), 'monitoring/prometheus/rules.json'].sort();
  const faults = {
    empty: ['', /is empty/],
    'an error message': ['Error: context deadline exceeded', /is not JSON/],
    'cut short': ['[{"endpoint":"ht', /cannot be read to its end/],
    'of another shape': ['{"members":[{"ID":-1}],"alarms":7}', /cannot be read to its end/],
  };
  for (const [name, [text, message]] of Object.entries(faults)) {
    it(`lists each file that is ${name}`, async () => {
      const files = Object.fromEntries(paths.map((path) => [path, text]));
      const { input, rules } = await analyze([dumpOf({ files })], { only: ['etcd', 'alert-firing'] });
      assert.deepEqual(
        input.problems.map(({ path }) => path),
        paths,
      );
      for (const problem of input.problems) assert.match(problem.message, message);
      assert.deepEqual([...new Set(rules.map(({ status }) => status))], ['not_evaluated']);
    });
  }
});
