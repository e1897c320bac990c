/** Parses every built-in rule and query once, so that no run has to, and checks the layers of the SQL. */
import { chmodSync, readFileSync } from 'node:fs';
import { Database } from '../dist/db/database.js';
import { BUILT_OUTLINES } from '../dist/db/syntax/outline.js';
import { loadCatalogue } from '../dist/rules/engine/catalogue.js';
import { BUILT_FRONT_MATTER, parseFrontMatter, splitRuleFile } from '../dist/rules/engine/front-matter.js';
import { checkTemplate } from '../dist/rules/engine/pack.js';
import { BUILT_PATTERNS, syntaxOf } from '../dist/rules/engine/patterns/syntax.js';
import { queriesOf, templatesOf } from '../dist/rules/engine/rule.js';
import { recordBuild } from './build-stamp.js';
import { layerFaults } from './sql-layers.js';
import { outlinesOf } from './sql-outlines.js';

const { schema, rules, broken } = loadCatalogue();
const faults = broken.map(({ path, cause }) => `${path}: ${cause}`);
const attempt = async (path, work) => {
  try {
    await work();
  } catch (error) {
    faults.push(`${path}: ${error.message}`);
  }
};

const db = await Database.open(schema);
const users = [
  ...schema.members.map((member) => ({ path: member.path, member, queries: [member.query].filter(Boolean) })),
  ...rules.map((rule) => ({ path: rule.path, queries: Object.values(queriesOf(rule)).filter(Boolean) })),
];
const uses = new Map();
await Promise.all(
  users.map((user) =>
    attempt(user.path, async () => {
      const parsed = await Promise.all(user.queries.map((sql) => db.outline(sql)));
      uses.set(
        user,
        schema.named(
          parsed.flatMap(({ names }) => names),
          user.member,
        ),
      );
    }),
  ),
);
faults.push(...layerFaults(users.map((user) => ({ ...user, uses: uses.get(user) ?? [] }))));
for (const rule of rules)
  await attempt(rule.path, () => templatesOf(rule).forEach((each) => checkTemplate(rule.pack, each)));
const outlines = faults.length === 0 && (await outlinesOf(db, users).catch(({ message }) => faults.push(message)));
await db.close();
if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exit(1);
}

const frontMatters = rules.map(({ path }) => splitRuleFile(readFileSync(path, 'utf8')).frontMatter);
BUILT_FRONT_MATTER.write(new Map(frontMatters.map((text) => [text, parseFrontMatter(text)])));
BUILT_PATTERNS.write(
  new Map(rules.flatMap(({ match = [] }) => match.map(({ pattern }) => [pattern, syntaxOf(pattern)]))),
);
BUILT_OUTLINES.write(outlines);
chmodSync(new URL('../dist/cli/main.js', import.meta.url), 0o755);
recordBuild();
