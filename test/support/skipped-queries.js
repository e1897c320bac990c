import { withCluster } from '../../src/cluster/analyze.js';
import { fill } from '../../src/db/select.js';
import { loadCatalogue } from '../../src/rules/engine/catalogue.js';
import { queriesOf } from '../../src/rules/engine/rule.js';

const catalogue = loadCatalogue();

/** Runs each built-in query that is taken to be empty on this input. Names them, and those that gave a row. */
export function runSkippedQueries(input) {
  const { schema, rules } = catalogue;
  const queries = [
    ...schema.members.filter(({ type }) => ['TABLE', 'VIEW'].includes(type)).map(({ name, query }) => [name, query]),
    ...rules.flatMap((rule) => Object.values(queriesOf(rule)).map((sql) => [rule.id, sql, rule.parameters])),
  ];
  const check = async (cluster) => {
    const { db } = cluster;
    await cluster.matchPatterns();
    const [skipped, withRows] = [[], []];
    for (const [name, sql, parameters = {}] of queries) {
      if (!sql || (await db.outline(sql)).names.includes('matches')) continue;
      if (!(await db.emptyQueries.has(sql, parameters))) continue;
      skipped.push(name);
      if ((await db.select(fill(sql, parameters))).length > 0) withRows.push(name);
    }
    return { skipped, withRows };
  };
  return withCluster(input, { keepLogs: true }, check, catalogue);
}
