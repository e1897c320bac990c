import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { loadCatalogue, withCluster } from '../../../src/cluster/analyze.js';
import { render } from '../../../src/index.js';
import { splitRuleFile } from '../../../src/rules/engine/front-matter.js';
import { SAMPLE } from '../../support/cli.js';
import { schemaErrors } from '../../support/results.js';

const { rules } = loadCatalogue();

describe('the built-in rules', () => {
  it('state their condition once, and take their ids and areas from their paths', () => {
    const frontMatterOf = ({ path }) => splitRuleFile(readFileSync(path, 'utf8')).frontMatter;
    assert.deepEqual(
      rules.filter((rule) => /^(suspects|id|area):/m.test(frontMatterOf(rule))).map(({ id }) => id),
      [],
    );
  });

  it('word their findings in templates', () => {
    const wording = /\b(abridged|counted|excerpt|for_how_long|oc_target|quoting|shell_word)\(/;
    assert.deepEqual(
      rules.filter(({ message, sql }) => !message || wording.test(sql)).map(({ id }) => id),
      [],
    );
  });
});

describe('a shared table that runs out of memory', () => {
  async function analyzeWithout(table) {
    const catalogue = loadCatalogue();
    const member = catalogue.schema.find(table);
    member.sql = `CREATE TABLE ${table} AS SELECT list(repeat('x', 1000) || range) FROM range(1000000)`;
    return withCluster(SAMPLE, { memoryLimit: '100MB' }, (cluster) => cluster.analyze(), catalogue);
  }
  const outcomeOf = (result, id) => result.rules.find((outcome) => outcome.id === id);

  it('costs the rules that need it, which name the option, and no others', async () => {
    const result = await analyzeWithout('containers');
    const broken = result.rules.filter(({ status }) => status === 'error');
    assert.ok(broken.length > 0);
    for (const { reason } of broken) assert.match(reason, /ran out of memory; raise --memory-limit/);
    assert.equal(outcomeOf(result, 'crd-list-key-optional').status, 'failed');
  });

  for (const table of ['conditions', 'cluster']) {
    it(`leaves a whole report that is not ready to upgrade, if it is ${table}`, async () => {
      const result = await analyzeWithout(table);
      assert.match(outcomeOf(result, table === 'cluster' ? 'cluster-identity' : 'timeline').reason, /--memory-limit/);
      assert.notEqual(result.upgrade.verdict, 'ready');
      assert.deepEqual(schemaErrors(result), []);
      assert.match(render(result, 'md'), /ended in an error/);
    });
  }
});
