/**
 * Runs every built-in rule's cases, `<area>/<id>.cases.js`, with the runner of `gatherlens test`. It is the longest
 * file, so `npm test` starts it first.
 *
 * A case has a `name`, a cluster (see `dumpFiles`; what the rule needs counts as collected), `options` for the
 * analysis, and what is expected: `findings`, or else a `status` and perhaps its `reason` and `collect`.
 * An expected finding names its `subject` as `Kind/namespace/name`, and any other fields worth checking.
 */
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { runCase, thresholdChanges } from '../../src/cluster/run-case.js';
import { expectedStatus } from '../../src/rules/engine/cases.js';
import { loadCatalogue } from '../../src/rules/engine/catalogue.js';
import { SYMPTOMS } from '../../src/rules/engine/rule.js';
import { dumpOf } from '../support/dump.js';

const catalogue = loadCatalogue();
const { rules } = catalogue;

for (const rule of rules) {
  const file = new URL(`${rule.area}/${rule.id}.cases.js`, import.meta.url);
  const cases = existsSync(file) ? (await import(file)).default : [];

  describe(`rule ${rule.id}`, () => {
    let unnoticed = thresholdChanges(rule);

    it('links only to rules that exist', () => {
      assert.deepEqual(
        [...rule.caused_by, ...rule.explains].filter(
          (id) => id !== SYMPTOMS && !rules.some((other) => other.id === id),
        ),
        [],
      );
    });

    it('has a case that fires, one that nearly does, and one that lacks the data', () => {
      const statuses = cases.map(expectedStatus);
      assert.deepEqual(
        ['failed', 'passed', 'not_evaluated'].filter((status) => !statuses.includes(status)),
        [],
      );
      assert.equal(new Set(cases.map(({ name }) => name)).size, cases.length);
    });

    for (const testCase of cases) {
      it(testCase.name, async () => {
        const { options, collected = [] } = testCase;
        const input = [dumpOf({ ...testCase, collected: [...rule.needs.flat(), ...collected] })];
        const run = await runCase(catalogue, rule, { ...testCase, ...options, input }, unnoticed);
        unnoticed = unnoticed.filter((change) => !run.noticed.includes(change));
        assert.equal(run.differences.join('\n'), '');
        for (const { finding } of run.evaluation.findings) {
          assert.doesNotMatch(`${finding.message} ${finding.remedy}`, /\bNULL\b|\{\}| {2}| [.,] /);
        }
      });
    }

    if (unnoticed.length > 0) {
      it('has a case on each side of each threshold', () => {
        assert.equal(
          unnoticed.map(({ parameter, change }) => `no case fails with ${parameter} ${change}`).join('\n'),
          '',
        );
      });
    }
  });
}
