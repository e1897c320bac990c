import { causeOf } from '../../common/errors.js';
import type { Database } from '../../db/database.js';
import type { Guards } from '../../db/select.js';
import type { Coverage } from '../../model/coverage.js';
import type { Progress } from '../../model/progress.js';
import type { Cluster, Result, RuleOutcome } from '../../model/result.js';
import type { Catalogue } from './catalogue.js';
import { rank } from './causes.js';
import { judgeComponents, readComponents, withComponents } from './components.js';
import { type Context, type Evaluation, Evaluator } from './evaluate.js';
import { indexCoverage } from './gaps.js';
import { inventoryOf, timelineOf } from './overview.js';
import { pathOf } from './plan/path.js';
import { isConfirmed, isPrerequisiteRule, rulesNotDue } from './plan/prerequisites.js';
import { DEFAULT_AREA, type Rule } from './rule.js';
import { collectedOf, scopesOf } from './scopes.js';
import { addSources } from './sources.js';
import { noVerdict, upgradeVerdict, withPlan } from './upgrade.js';

export const DEFAULT_RULE_LIMITS = { seconds: 30, rows: 10_000 };

export interface JudgeOptions {
  /** What each of the user's own rules may take. */
  ruleLimits?: Partial<typeof DEFAULT_RULE_LIMITS>;
  onProgress?: (progress: Progress) => void;
}

export type Judgement = Omit<Result, 'schemaVersion' | 'tool' | 'input'>;

type ClusterRow = Cluster & { targetVersion: string; isTargetAssumed: boolean; steps: number | null };

const CLUSTER = `
  SELECT id, distribution, version, kubernetes_version AS kubernetesVersion, platform, domain,
    date_trunc('second', captured_at) AS capturedAt, target_version AS targetVersion,
    is_target_assumed AS isTargetAssumed,
    target_minor - coalesce(kubernetes_minor_of(major_minor(version)), kubernetes_minor) AS steps
  FROM cluster`;

const UNKNOWN_CLUSTER: ClusterRow = {
  id: null,
  distribution: 'unknown',
  version: null,
  kubernetesVersion: null,
  platform: null,
  domain: null,
  capturedAt: null,
  targetVersion: 'unknown',
  isTargetAssumed: false,
  steps: null,
};

const COVERAGE = 'SELECT api_group AS "group", kind, namespace, state FROM coverage';

/** Runs the selected rules over a loaded cluster. A table that fails costs only what needs it. */
export async function judge(
  db: Database,
  catalogue: Catalogue,
  selected: Rule[],
  { ruleLimits, onProgress, matched }: JudgeOptions & Pick<Context, 'matched'>,
): Promise<Judgement> {
  const failures = new Map<string, RuleOutcome>();
  const orElse = <T>(id: string, title: string, part: Promise<T>, fallback: T): Promise<T> =>
    part.catch((error: unknown) => {
      failures.set(id, { id, area: 'overview', title, status: 'error', reason: `${id}: ${causeOf(error)}` });
      return fallback;
    });

  const [[{ targetVersion, isTargetAssumed, steps, ...cluster } = UNKNOWN_CLUSTER], coverageOf] = await Promise.all([
    orElse('cluster-identity', "The cluster's identity and version", db.select<ClusterRow>(CLUSTER), []),
    db.select<Coverage>(COVERAGE).then(indexCoverage),
  ]);
  const evaluator = new Evaluator({
    db,
    cluster,
    coverageOf,
    guards: guardsOf(ruleLimits),
    isStrict: false,
    selected,
    matched,
  });
  const planning = orElse('upgrade-plan', 'The upgrade plan', pathOf(db), undefined);
  const skipping = planning.then((path) =>
    failures.has('upgrade-plan') ? new Set<string>() : rulesNotDue(path, catalogue.rules),
  );
  let done = 0;
  const [timeline, inventory, parts, ...evaluations] = await Promise.all([
    orElse('timeline', 'The timeline', timelineOf(db), { timeline: [] }),
    orElse('inventory', 'The inventory', inventoryOf(db), { counts: [], nodes: [] }),
    orElse('components', 'The health of the components', readComponents(db), []),
    ...selected.map(async (rule) => {
      const isSkipped = isPrerequisiteRule(rule) && (await skipping).has(rule.id);
      const evaluation = isSkipped ? notApplicable(rule) : await evaluator.evaluate(rule);
      onProgress?.({ stage: 'judging', done: ++done, total: selected.length });
      return evaluation;
    }),
  ]);

  const findings = withComponents(rank(evaluations.flatMap((evaluation) => evaluation.findings)), parts);
  await orElse('sources', 'The source files of findings', addSources(db, findings), undefined);
  const path = await planning;
  const hasAnswer = ({ rule, outcome, inconclusive }: Evaluation): boolean =>
    !inconclusive || (outcome.status !== 'error' && path !== undefined && isConfirmed(path, rule));
  // A rule that was left out has not vouched for the upgrade either.
  const answered = new Set([...(await skipping), ...evaluations.filter(hasAnswer).map(({ rule }) => rule.id)]);
  const unchecked = catalogue.rules.filter(({ id, upgrade }) => upgrade && !answered.has(id)).map(({ id }) => id);
  const broken = catalogue.broken.map(
    ({ id, path, cause }): RuleOutcome => ({
      id,
      area: DEFAULT_AREA,
      title: id,
      status: 'error',
      reason: `${path}: ${cause}`,
    }),
  );
  const failed = [...failures.keys()].sort().flatMap((id) => failures.get(id) ?? []);
  const outcomes = evaluations.map(({ outcome }) => outcome);
  const verdict = {
    ...upgradeVerdict(targetVersion, findings, unchecked),
    ...(steps !== null && steps > 1 && { steps }),
  };
  return {
    cluster,
    upgrade: isTargetAssumed
      ? noVerdict(targetVersion, unchecked)
      : withPlan(verdict, path, { rules: catalogue.rules, findings }),
    rules: [...outcomes, ...broken, ...failed],
    findings,
    components: judgeComponents(parts, findings, outcomes),
    ...timeline,
    inventory,
    scopes: scopesOf(evaluations, coverageOf),
    collected: collectedOf(evaluations, coverageOf),
  };
}

export async function clusterOf(db: Database): Promise<Cluster> {
  const [row = UNKNOWN_CLUSTER] = await db.select<ClusterRow>(CLUSTER);
  const { id, distribution, version, kubernetesVersion, platform, domain, capturedAt } = row;
  return { id, distribution, version, kubernetesVersion, platform, domain, capturedAt };
}

/** For a rule's cases. It takes a NULL in a sentence for an error. */
export async function caseEvaluator(db: Database, matched: Context['matched']): Promise<Evaluator> {
  const [cluster = UNKNOWN_CLUSTER] = await db.select<ClusterRow>(CLUSTER);
  const coverageOf = indexCoverage(await db.select<Coverage>(COVERAGE));
  return new Evaluator({
    db,
    cluster,
    coverageOf,
    guards: guardsOf({}),
    isStrict: true,
    selected: [],
    matched,
  });
}

function notApplicable(rule: Rule): Evaluation {
  const { id, area, title, applies } = rule;
  const outcome: RuleOutcome = { id, area, title, status: 'not_applicable', reason: applies?.otherwise };
  return { rule, outcome, findings: [], inconclusive: false };
}

function guardsOf(limits: JudgeOptions['ruleLimits']): Guards {
  return {
    timeLimitMs: (limits?.seconds ?? DEFAULT_RULE_LIMITS.seconds) * 1000,
    rowLimit: limits?.rows ?? DEFAULT_RULE_LIMITS.rows,
  };
}
