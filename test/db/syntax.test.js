import assert from 'node:assert/strict';
import fc from 'fast-check';
import { layerFaults } from '../../scripts/sql-layers.js';
import { Engine } from '../../src/db/engine.js';
import { outlineOf } from '../../src/db/syntax/outline.js';
import { projectPath } from '../support/cli.js';

describe("what DuckDB's parser says of a query", () => {
  let engine;
  before(async () => {
    engine = await Engine.start({});
    await engine.run(`
      CREATE TABLE a (x INTEGER); CREATE TABLE b AS SELECT 1 AS x;
      CREATE TABLE objects AS SELECT 'Node' AS kind, 1 AS x;
      CREATE TABLE nested AS SELECT 2 AS x, {kind: 'Pod'} AS objects;
      CREATE MACRO is_in_b(value) AS value IN (FROM b)`);
  });
  after(() => engine.close());

  const known = {
    aggregates: new Set(['count_star', 'max', 'sum']),
    subqueries: new Set(['is_in_b']),
    columns: new Map(Object.entries({ a: ['x'], b: ['x'], objects: ['kind', 'x'], nested: ['x', 'objects'] })),
  };
  const outline = (sql) => outlineOf(engine, sql, known);
  const givesNoRow = async (sql) => (await engine.withConnection((connection) => connection.run(sql))).rowCount === 0;

  const USES = {
    'select 1 from PODS, nodes': ['nodes', 'pods'],
    "SELECT 'FROM pods' -- JOIN nodes": [],
    'WITH pods AS (FROM nodes) FROM pods': ['nodes'],
    'WITH pods AS (FROM pods) FROM pods': ['pods'],
    'FROM (WITH pods AS (SELECT 1) FROM pods), pods': ['pods'],
    'WITH RECURSIVE pods AS (SELECT 1 UNION FROM pods) FROM pods': [],
    'SELECT x.shell_word(), y::label_selector FROM missing_kinds(1)': ['label_selector', 'missing_kinds', 'shell_word'],
    [`SELECT from_json(x, '{"pods": "label_selector[]"}')`]: ['from_json', 'label_selector'],
  };
  for (const [sql, names] of Object.entries(USES)) {
    it(`finds what "${sql}" uses`, async () => assert.deepEqual((await outline(sql)).names.sort(), names));
  }

  async function isEmpty({ table, where = 'true', every, some }) {
    if (table) return givesNoRow(`FROM ${table} WHERE ${where}`);
    const parts = await Promise.all((every ?? some).map(isEmpty));
    return every ? parts.includes(true) : !parts.includes(false);
  }

  const SKIPPED = [
    'FROM a',
    'FROM b JOIN a USING (x)',
    'FROM b SEMI JOIN a USING (x)',
    'FROM a LEFT JOIN b USING (x)',
    'SELECT x, count(*) FROM a GROUP BY ALL',
    'SELECT count(*) OVER () FROM a',
    'SELECT a.*, count(*) FROM a GROUP BY ALL',
    'WITH b AS (FROM a) FROM b UNION ALL FROM (FROM a)',
    "FROM objects WHERE x = 1 AND kind IN ('Pod', 'Job')",
    'FROM b AS own LEFT JOIN objects USING (x) WHERE own.x > 1',
    "FROM b JOIN objects ON b.x = objects.x AND (kind, objects.x) = ('Pod', 1)",
    "FROM b SEMI JOIN objects ON kind LIKE 'P%'",
    'FROM b WHERE x IN (FROM a)',
    "FROM b WHERE EXISTS (FROM objects WHERE kind = 'Pod' AND objects.x = b.x)",
  ];
  const GIVE_ROWS = [
    'FROM b LEFT JOIN a USING (x)',
    'FROM a RIGHT JOIN b USING (x)',
    'FROM a FULL JOIN b USING (x)',
    'FROM b ANTI JOIN a USING (x)',
    'FROM a POSITIONAL JOIN b',
    'SELECT count(*) FROM a',
    'SELECT 1 FROM a HAVING true',
    'SELECT 1 FROM a ORDER BY max(x)',
    'SELECT sum(count(*)) OVER () FROM a',
    "SELECT 'all', max(x) FROM a GROUP BY ALL",
    'SELECT x FROM a GROUP BY ROLLUP (x)',
    'FROM a UNION ALL SELECT 1',
    'WITH a AS (FROM b) FROM a',
    "FROM objects WHERE kind = 'Pod' OR x = 1",
    "FROM objects WHERE kind NOT IN ('Pod')",
    "FROM objects WHERE kind IN ('Pod', 'No' || 'de')",
    "WITH objects AS (SELECT 'Pod' AS kind) FROM objects WHERE kind = 'Pod'",
    "FROM b LEFT JOIN objects ON kind = 'Pod' WHERE kind IS NULL",
    'FROM b FULL JOIN nested USING (x) WHERE x = 2',
    'FROM b SEMI JOIN nested ON true WHERE x = 1',
    "FROM nested, objects WHERE objects.kind = 'Node'",
    "FROM objects AS renamed (x, kind) WHERE x = 'Node'",
    'FROM b WHERE x NOT IN (FROM a) AND NOT EXISTS (FROM a) AND x > ALL (FROM a)',
    'WITH b AS (SELECT 2) FROM nested WHERE x IN (FROM b)',
    'WITH b AS (SELECT 2) FROM nested WHERE is_in_b(x)',
  ];
  for (const sql of [...SKIPPED, ...GIVE_ROWS]) {
    it(`${SKIPPED.includes(sql) ? 'skips' : 'does not skip'} "${sql}"`, async () => {
      const claimed = await isEmpty((await outline(sql)).rowSource);
      assert.deepEqual([claimed, await givesNoRow(sql)], Array(2).fill(SKIPPED.includes(sql)));
    });
  }

  it('never skips a join that gives a row', async () => {
    const table = fc.constantFrom('a', 'b', 'objects', 'nested');
    const part = (aliases) =>
      fc.tuple(fc.constantFrom(...aliases), fc.constantFrom('= 1', '= 2', 'IS NULL', 'IN (FROM a)', 'NOT IN (FROM b)'));
    const condition = (...aliases) =>
      fc
        .tuple(fc.array(part(aliases), { minLength: 1, maxLength: 2 }), fc.constantFrom(' AND ', ' OR '))
        .map(([parts, word]) => parts.map(([alias, test]) => `${alias}.x ${test}`).join(word));
    const query = fc
      .constantFrom('INNER', 'LEFT', 'RIGHT', 'FULL', 'SEMI', 'ANTI')
      .chain((join) => {
        const on = fc.constantFrom('l.x = r.x', 'l.x = 1', 'r.x = 2', 'l.x < r.x AND r.x = 2');
        const where = ['SEMI', 'ANTI'].includes(join) ? condition('l') : condition('l', 'r');
        return fc.tuple(table, fc.constant(join), table, on, where);
      })
      .map(([left, join, right, on, where]) => `FROM ${left} AS l ${join} JOIN ${right} AS r ON ${on} WHERE ${where}`);
    const isSound = async (sql) => !(await isEmpty((await outline(sql)).rowSource)) || givesNoRow(sql);
    await fc.assert(fc.asyncProperty(query, isSound), { seed: 1, numRuns: 200 });
  });
});

describe('the layers of SQL', () => {
  const at = (path) => ({ path: projectPath(`src/${path}.sql`), name: path.split('/').at(-1) });
  const faultsOf = (user, used) => layerFaults([{ path: at(user).path, uses: [at(used)] }]);

  it('let a rule use its own area and what lies below', () => {
    for (const used of ['rules/crd/tables/a', 'rules/tables/a', 'db/sql/tables/a', 'db/sql/input/a']) {
      assert.deepEqual(faultsOf('rules/crd/rule', used), []);
    }
  });

  it('refuse a use of another area or a higher layer', () => {
    assert.match(faultsOf('rules/crd/rule', 'rules/etcd/tables/a')[0], /may not use a/);
    assert.match(faultsOf('db/sql/tables/pods', 'rules/tables/a')[0], /may not use a/);
    assert.match(faultsOf('rules/tables/shared', 'rules/crd/tables/a')[0], /may not use a/);
  });

  it('refuse a cycle', () => {
    const [a, b] = [at('db/sql/tables/a'), at('db/sql/tables/b')];
    const users = [
      { path: a.path, member: a, uses: [b] },
      { path: b.path, member: b, uses: [a] },
    ];
    assert.deepEqual(layerFaults(users), ['a uses b uses a: a cycle']);
  });
});
