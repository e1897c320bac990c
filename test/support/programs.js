import { spawnSync } from 'node:child_process';

/** The path of a program that some tests need. Without it they are skipped, and say so; in CI they fail. */
export function requireProgram(mochaContext, ...names) {
  const found = names.map((name) => spawnSync('which', [name], { encoding: 'utf8' }).stdout?.trim()).find(Boolean);
  if (found) return found;
  if (process.env.CI) throw new Error(`${names[0]} is not installed`);
  console.log(`\n  Skipped the tests that need ${names[0]}: it is not installed.`);
  return mochaContext.skip();
}
