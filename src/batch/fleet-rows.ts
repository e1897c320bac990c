/** The rows of the queries in sql/fleet. They refer to a capture by its place in the order of the lists. */
import type { Engine } from '../db/engine.js';
import { fill, type Parameters, select } from '../db/select.js';
import type {
  Fleet,
  FleetCluster,
  FleetFailure,
  FleetPrerequisite,
  FleetRisk,
  FleetRule,
  Reason,
  Verdict,
} from '../model/fleet.js';
import { LONGEST_LIST } from '../report/fleet-limits.js';
import { sqlOf } from './sql.js';

export interface Places {
  total: number;
  /** Of the first few. */
  places: number[];
}

type WithPlaces<Row, Lists extends keyof Row> = Omit<Row, Lists> & Record<Lists, Places>;

export interface RuleRow extends Pick<FleetRule, 'id' | 'area' | 'severity' | 'severities' | 'tally' | 'reason'> {
  named: { place: number; findings: FleetCluster['findings'] }[];
  versions: FleetRule['versions']['groups'];
  platforms: FleetRule['platforms']['groups'];
}

export interface FleetRows {
  counts: Pick<Fleet, 'totals' | 'risksEvaluated'> & Record<'problems' | 'failures' | 'leftOut', number>;
  lists: Record<Verdict | 'critical' | 'worst' | 'partlyRead', Places>;
  upgrades: Fleet['upgrades'];
  prerequisites: WithPlaces<FleetPrerequisite, 'unmet' | 'unknown'>[];
  risks: WithPlaces<FleetRisk, 'applies' | 'unknown'>[];
  risksSkipped: Reason[];
  rules: RuleRow[];
  failures: FleetFailure[];
  errors: { rule: string; captures: number; reason: string; reasons: number }[];
  /** By place. */
  named: Map<number, FleetCluster>;
}

const LIMIT = { longest_list: LONGEST_LIST };

/** `engine` has the tables of a batch folder open. */
export async function readFleetRows(engine: Engine): Promise<FleetRows> {
  const rowsOf = async <T>(name: string, parameters: Parameters = LIMIT): Promise<T[]> =>
    (await engine.withConnection((connection) => select(connection, sqlOf(`fleet/${name}`), parameters))).rows as T[];
  await engine.run(fill(sqlOf('fleet/shared'), LIMIT));
  const [counts] = await rowsOf<FleetRows['counts']>('totals');
  const [lists] = await rowsOf<FleetRows['lists']>('lists');
  if (!counts || !lists) throw new Error('the fleet has no totals');
  const rows: Omit<FleetRows, 'named'> = {
    counts,
    lists,
    upgrades: await rowsOf('upgrades'),
    prerequisites: await rowsOf('prerequisites'),
    risks: await rowsOf('risks'),
    risksSkipped: await rowsOf('risks-skipped'),
    rules: await rowsOf('rules'),
    failures: await rowsOf('failures'),
    errors: await rowsOf('errors'),
  };
  const named = await rowsOf<FleetCluster & { place: number }>('named', { places: JSON.stringify(placesIn(rows)) });
  return { ...rows, named: new Map(named.map(({ place, ...cluster }) => [place, cluster])) };
}

function placesIn({ lists, prerequisites, risks, rules }: Omit<FleetRows, 'named'>): number[] {
  const listed = [
    ...Object.values(lists),
    ...prerequisites.flatMap(({ unmet, unknown }) => [unmet, unknown]),
    ...risks.flatMap(({ applies, unknown }) => [applies, unknown]),
  ].flatMap(({ places }) => places);
  return [...new Set([...listed, ...rules.flatMap(({ named }) => named.map(({ place }) => place))])];
}
