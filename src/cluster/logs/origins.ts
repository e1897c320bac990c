/** Chooses logs by whose they are. */
import { InputError } from '../../common/errors.js';
import { abridge } from '../../common/wording.js';
import { keepsLogs } from '../../db/kept-logs.js';
import { Workspace } from '../../db/workspace.js';
import type { Loaded } from '../load.js';
import type { LogFilters } from './filters.js';

const NAMES = ['namespace', 'pod', 'container', 'node', 'unit'] as const;
type Name = (typeof NAMES)[number];

const MOST_NAMES_SHOWN = 12;

/** Deriving these takes longer than a search, so a saved file's own are used where no option has outdated them. */
const ORIGIN_TABLES = ['log_origins', 'log_hosts'];
const MACROS = [
  'numbered_lines',
  'log_time',
  'log_host',
  'log_message',
  'log_level',
  'may_be_error',
  'log_template',
  'log_node_in',
];
const SAVED_TABLES = `SELECT table_name AS name FROM duckdb_tables() WHERE database_name = 'saved'`;

/** `node` is that of a log or of a line. */
export const isOnNode = (node: string): string => `(${node} GLOB $node OR split_part(${node}, '.', 1) GLOB $node)`;

/** Each line of a journal of several nodes names its own. */
const conditionOn = (name: Name): string =>
  name === 'node' ? `(${isOnNode('node')} OR (node IS NULL AND unit IS NOT NULL))` : `${name} GLOB $${name}`;

/**
 * A workspace with the tables `chosen_logs`, which has rows of `log_origins`, and `hosts`.
 * @throws InputError if no log passes the filters.
 */
export async function chooseLogs({ db, saved }: Loaded, filters: LogFilters): Promise<Workspace> {
  if (!keepsLogs(db)) {
    throw new InputError('the lines of the logs were not kept; give the dump itself, or save it without --no-logs');
  }
  const stored = saved ? (await db.select<{ name: string }>(SAVED_TABLES)).map(({ name }) => name) : [];
  const isStored = ORIGIN_TABLES.every((name) => stored.includes(name));
  const database = isStored ? 'saved' : 'memory';
  const work = await Workspace.open(db, ['log_chunks', ...MACROS, ...(isStored ? [] : ORIGIN_TABLES)]);
  try {
    await work.run(`
      CREATE TEMP TABLE hosts AS FROM ${database}.log_hosts;
      CREATE TEMP TABLE chosen_logs AS FROM ${database}.log_origins`);
    await narrow(work, filters);
    return work;
  } catch (error) {
    work.close();
    throw error;
  }
}

/** One filter at a time, so that the one to blame can be named, with what it could have been. */
async function narrow(work: Workspace, filters: LogFilters): Promise<void> {
  if ((await work.run('SELECT 1 FROM chosen_logs LIMIT 1')).length === 0) {
    throw new InputError('the input holds no logs');
  }
  const asked: string[] = [];
  for (const name of NAMES) {
    const value = filters[name];
    if (value === undefined) continue;
    asked.push(`${name} "${value}"`);
    const [condition, parameters] = [conditionOn(name), { [name]: value }];
    if ((await work.run(`SELECT 1 FROM chosen_logs WHERE ${condition} LIMIT 1`, parameters)).length === 0) {
      throw new InputError(`no log has ${asked.join(' and ')}${await choicesFor(work, name, value)}`);
    }
    await work.run(`DELETE FROM chosen_logs WHERE ${condition} IS NOT true`, parameters);
  }
}

async function choicesFor(work: Workspace, name: Name, value: string): Promise<string> {
  const rows = await work.run<{ choice: string }>(
    `SELECT DISTINCT ${name} AS choice FROM chosen_logs WHERE choice IS NOT NULL
     ORDER BY contains(choice, $value) DESC, jaro_winkler_similarity(choice, $value) DESC, choice`,
    { value },
  );
  const choices = rows.map(({ choice }) => choice);
  return choices.length > 0 ? `; there are logs of ${abridge(choices, MOST_NAMES_SHOWN)}` : '';
}
