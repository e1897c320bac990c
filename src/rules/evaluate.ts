import type { Database } from '../db/database.js';
import type { Guards } from '../db/select.js';
import { causeOf } from '../model/errors.js';
import type { Coverage } from '../model/kinds.js';
import type { Cluster, RuleOutcome, Status } from '../model/result.js';
import { type RawFinding, toFindings } from './findings.js';
import { type Gap, type Sight, sightOf } from './needs.js';
import type { Rule } from './rule.js';

export interface Context {
  db: Database;
  cluster: Cluster;
  coverage: Coverage[];
  /** For users' rules. */
  guards: Guards;
}

export interface Evaluation {
  rule: Rule;
  outcome: RuleOutcome;
  findings: RawFinding[];
  /** The rule saw too little to vouch for the rest, whatever it found. */
  inconclusive: boolean;
}

/** Runs one rule. Whatever goes wrong in it becomes its outcome. */
export async function evaluate(rule: Rule, context: Context): Promise<Evaluation> {
  const { db, cluster, coverage, guards } = context;
  const select = async <T>(sql: string): Promise<T[]> =>
    rule.builtIn
      ? db.select<T>(sql, rule.parameters)
      : ((await db.guardedSelect(sql, rule.parameters, guards)).rows as T[]);
  const ended = (status: Status, { reason, collect }: Partial<Gap>, findings: RawFinding[] = []): Evaluation => ({
    rule,
    outcome: {
      id: rule.id,
      area: rule.area,
      title: rule.title,
      status,
      ...(reason && { reason }),
      ...(collect && { collect }),
      ...(status === 'failed' && { why: rule.why, references: rule.references }),
    },
    findings,
    inconclusive: status === 'not_evaluated' || status === 'error',
  });

  try {
    const sight = sightOf(rule.needs, coverage);
    if (
      sight.extent === 'none' &&
      needsOpenShift(rule) &&
      ['kubernetes', 'microshift'].includes(cluster.distribution)
    ) {
      return ended('not_applicable', { reason: 'It checks a part of OpenShift that this cluster does not have.' });
    }
    if (rule.applies) {
      const [row] = await select<{ applies: boolean | null }>(`SELECT (${rule.applies.when}) AS applies FROM cluster`);
      if (row?.applies === false) return ended('not_applicable', { reason: rule.applies.otherwise });
    }
    const gaps = rule.gaps ? await select<Gap>(`SELECT reason, collect FROM ${rule.gaps} ORDER BY ALL`) : [];
    const unseen = gaps.length > 0 ? joined(sight, gaps) : sight;
    if (sight.extent === 'none') return ended('not_evaluated', unseen);

    const findings = toFindings(rule, await select(rule.sql));
    const inconclusive = gaps.length > 0 || sight.extent === 'fragments';
    if (findings.length > 0) return { ...ended('failed', unseen, findings), inconclusive };
    return ended(inconclusive ? 'not_evaluated' : 'passed', unseen);
  } catch (error) {
    return ended('error', { reason: `${rule.builtIn ? rule.id : rule.path}: ${causeOf(error)}` });
  }
}

function needsOpenShift({ needs }: Rule): boolean {
  return needs.some((kinds) => kinds.every(({ group }) => group?.endsWith('.openshift.io')));
}

/** A rule's own gaps know better what to collect. */
function joined(sight: Sight, gaps: Gap[]): Gap {
  const commands = new Set(gaps.flatMap((gap) => gap.collect ?? []));
  const reasons = [...(sight.extent === 'namespaces' ? [] : [sight]), ...gaps].flatMap((gap) => gap.reason ?? []);
  return { reason: reasons.join(' '), collect: [...commands].join(' && ') || sight.collect };
}
