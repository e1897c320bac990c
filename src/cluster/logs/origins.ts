/** Chooses logs by whose they are. */
import { InputError } from '../../common/errors.js';
import { abridge } from '../../common/wording.js';
import { keepsLogs } from '../../db/kept-logs.js';
import { Workspace } from '../../db/workspace.js';
import type { Loaded } from '../load.js';
import type { LogFilters } from './filters.js';
import { idsOf, isOnNode, LINE_NODE, linesIn } from './hits.js';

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

/** Each line of a journal of several nodes names its own. */
const IS_SHARED_JOURNAL = '(node IS NULL AND unit IS NOT NULL)';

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
  const has = async (rows: string, parameters = {}): Promise<boolean> =>
    (await work.run(`SELECT 1 FROM ${rows} LIMIT 1`, parameters)).length > 0;
  if (!(await has('chosen_logs'))) throw new InputError('the input holds no logs');
  const asked: string[] = [];
  for (const name of NAMES) {
    const value = filters[name];
    if (value === undefined) continue;
    asked.push(`${name} "${value}"`);
    const [condition, parameters] = [name === 'node' ? isOnNode(name) : `${name} GLOB $${name}`, { [name]: value }];
    if (!(await has(`chosen_logs WHERE ${condition}`, parameters))) {
      const rows = name === 'node' ? await allNodes(work) : 'chosen_logs';
      if (!(await has(`${rows} WHERE ${condition}`, parameters))) {
        throw new InputError(`no log has ${asked.join(' and ')}${await choicesFor(work, rows, name, value)}`);
      }
    }
    const kept = name === 'node' ? `${condition} OR ${IS_SHARED_JOURNAL}` : condition;
    await work.run(`DELETE FROM chosen_logs WHERE (${kept}) IS NOT true`, parameters);
  }
  const { previous } = filters;
  if (previous === undefined) return;
  await work.run(`DELETE FROM chosen_logs WHERE (part = 'previous') <> $previous`, { previous });
  if (await has('chosen_logs')) return;
  const [wanted, held] = previous ? ['previous', 'current'] : ['current', 'previous'];
  const whose = asked.length > 0 ? ` for ${asked.join(' and ')}` : '';
  throw new InputError(`there is no ${wanted} log${whose}, only a ${held} one`);
}

/** A table of the chosen logs' nodes, with those that only the lines of a shared journal name. */
async function allNodes(work: Workspace): Promise<string> {
  const lines = linesIn(`log_id IN (${await idsOf(work, `chosen_logs WHERE ${IS_SHARED_JOURNAL}`)})`);
  await work.run(`CREATE TEMP TABLE all_nodes AS SELECT node FROM chosen_logs UNION SELECT ${LINE_NODE} FROM ${lines}`);
  return 'all_nodes';
}

async function choicesFor(work: Workspace, table: string, name: Name, value: string): Promise<string> {
  const rows = await work.run<{ choice: string }>(
    `SELECT DISTINCT ${name} AS choice FROM ${table} WHERE choice IS NOT NULL
     ORDER BY contains(choice, $value) DESC, jaro_winkler_similarity(choice, $value) DESC, choice`,
    { value },
  );
  const choices = rows.map(({ choice }) => choice);
  return choices.length > 0 ? `; there are logs of ${abridge(choices, MOST_NAMES_SHOWN)}` : '';
}
