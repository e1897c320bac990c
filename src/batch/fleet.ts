import type { EngineOptions } from '../db/settings.js';
import type { Fleet, FleetCluster, FleetRule, List, Verdict } from '../model/fleet.js';
import { type FleetRows, type Places, type RuleRow, readFleetRows } from './fleet-rows.js';
import { openBatchFolder } from './folder-query.js';
import { suggestedSql } from './suggested-sql.js';

type Named = FleetRows['named'];

/** Sums up the tables of a batch folder for the fleet report. */
export async function readFleet(
  folder: string,
  titled: readonly { id: string; title: string }[],
  options: EngineOptions,
): Promise<Fleet> {
  const engine = await openBatchFolder(folder, options);
  const rows = await readFleetRows(engine).finally(() => engine.close());
  const { counts, lists, named } = rows;
  const titles = new Map(titled.map(({ id, title }) => [id, title]));
  const having = (verdict: Verdict): List<FleetCluster> =>
    listOf(lists[verdict], named, suggestedSql('verdict', { verdict }));
  return {
    totals: counts.totals,
    critical: listOf(lists.critical, named, suggestedSql('critical')),
    worst: listOf(lists.worst, named, suggestedSql('worst')),
    verdicts: {
      blocked: having('blocked'),
      at_risk: having('at_risk'),
      ready: having('ready'),
      unknown: having('unknown'),
    },
    upgrades: rows.upgrades,
    ...prerequisitesOf(rows),
    ...risksOf(rows),
    rules: rows.rules.map((rule) => ruleOf(rule, titles.get(rule.id) ?? rule.id, named)),
    partlyRead: listOf(lists.partlyRead, named, suggestedSql('partly-read')),
    problems: { total: counts.problems, sql: suggestedSql('problems') },
    failures: { total: counts.failures, first: rows.failures, sql: suggestedSql('failures') },
    leftOut: { total: counts.leftOut, sql: suggestedSql('left-out') },
    errors: rows.errors.map((error) => ({
      ...error,
      captures: { total: error.captures, sql: suggestedSql('errors', { rule: error.rule }) },
    })),
  };
}

function clusterAt(place: number, named: Named): FleetCluster {
  const cluster = named.get(place);
  if (!cluster) throw new Error(`the fleet has no capture at place ${place}`);
  return cluster;
}

function listOf({ total, places }: Places, named: Named, sql: string): List<FleetCluster> {
  return { total, first: places.map((place) => clusterAt(place, named)), sql };
}

function prerequisitesOf({ prerequisites, named }: FleetRows): Pick<Fleet, 'prerequisites' | 'metPrerequisites'> {
  const open = prerequisites.filter(({ unmet, unknown }) => unmet.total + unknown.total > 0);
  return {
    prerequisites: open.map((row) => {
      const { distribution, release, id } = row;
      const having = (state: 'unmet' | 'unknown'): List<FleetCluster> =>
        listOf(row[state], named, suggestedSql('prerequisite', { distribution, release, id, state }));
      return { ...row, unmet: having('unmet'), unknown: having('unknown') };
    }),
    metPrerequisites: { total: prerequisites.length - open.length, sql: suggestedSql('met-prerequisites') },
  };
}

function risksOf(rows: FleetRows): Pick<Fleet, 'risks' | 'clearedRisks' | 'risksEvaluated' | 'risksSkipped'> {
  const { counts, risks, risksSkipped: reasons, named } = rows;
  const open = risks.filter(({ applies, unknown }) => applies.total + unknown.total > 0);
  const skipped = reasons.reduce((sum, { clusters }) => sum + clusters, 0);
  return {
    risks: open.map((row) => ({
      ...row,
      applies: listOf(row.applies, named, suggestedSql('risk', { name: row.name, applies: true })),
      unknown: listOf(row.unknown, named, suggestedSql('risk', { name: row.name, applies: null })),
    })),
    clearedRisks: { total: risks.length - open.length, sql: suggestedSql('cleared-risks') },
    risksEvaluated: counts.risksEvaluated,
    risksSkipped: { total: skipped, reasons, sql: suggestedSql('risks-skipped') },
  };
}

function ruleOf({ named: worst, versions, platforms, ...row }: RuleRow, title: string, named: Named): FleetRule {
  const sql = (name: string): string => suggestedSql(name, { rule: row.id });
  const first = worst.map(({ place, findings }) => ({ ...clusterAt(place, named), findings }));
  return {
    ...row,
    title,
    affected: { total: row.tally.affected, first, sql: sql('affected') },
    unevaluated: { total: row.tally.notEvaluated, sql: sql('unevaluated') },
    versions: { groups: versions, sql: sql('versions') },
    platforms: { groups: platforms, sql: sql('platforms') },
  };
}
