/** Runs one case of one rule, through real ingestion. Users' packs and the built-in rules share it. */
import { type Case, differences } from '../rules/engine/cases.js';
import { type Catalogue, selectRules } from '../rules/engine/catalogue.js';
import type { Evaluation } from '../rules/engine/evaluate.js';
import { caseEvaluator } from '../rules/engine/judge.js';
import type { Rule } from '../rules/engine/rule.js';
import { addSources } from '../rules/engine/sources.js';
import { withCluster } from './analyze.js';

export interface CaseResult {
  /** Empty when the case holds. */
  differences: string[];
  evaluation: Evaluation;
  /** Those of the given changes that would have made the case fail. */
  noticed: ThresholdChange[];
}

export interface ThresholdChange {
  parameter: string;
  change: 'doubled' | 'halved';
}

/** A threshold has a case on each side if some case notices each of these. */
export function thresholdChanges({ parameters }: Rule): ThresholdChange[] {
  return Object.keys(parameters)
    .filter((parameter) => typeof parameters[parameter] === 'number' && parameters[parameter] !== 0)
    .flatMap((parameter) => (['doubled', 'halved'] as const).map((change) => ({ parameter, change })));
}

export function runCase(
  catalogue: Catalogue,
  { id }: Rule,
  testCase: Case,
  changes: ThresholdChange[] = [],
  signal?: AbortSignal,
): Promise<CaseResult> {
  const { input, targetVersion, admissionConfig, capturedAt, set = {} } = testCase;
  const ruleWith = (values: NonNullable<Case['set']>): Rule => {
    const qualified = Object.entries(values).map(([name, value]) => [`${id}.${name}`, value] as const);
    return selectRules(catalogue, { set: Object.fromEntries(qualified) }).find((rule) => rule.id === id) as Rule;
  };
  const rule = ruleWith(set);
  return withCluster(
    input,
    { targetVersion, admissionConfig, capturedAt, signal },
    async (cluster) => {
      const {
        db,
        input: { problems },
      } = cluster;
      const matched = (): Promise<void> => cluster.matchPatterns();
      const evaluator = await caseEvaluator(db, matched);
      const evaluation = await evaluator.evaluate(rule);
      await addSources(
        db,
        evaluation.findings.map(({ finding }) => finding),
      );
      const found = differences(testCase, evaluation);
      if (found.length > 0) found.push(...problems.map(({ path, message }) => `${path}: ${message}`));
      const noticed: ThresholdChange[] = [];
      for (const each of found.length === 0 ? changes.filter(({ parameter }) => !(parameter in set)) : []) {
        const changed = await evaluator.evaluate(ruleWith({ ...set, [each.parameter]: changedValue(rule, each) }));
        if (changed.outcome.status !== 'error' && differences(testCase, changed).length > 0) noticed.push(each);
      }
      return { differences: found, evaluation, noticed };
    },
    catalogue,
  );
}

/** A whole number stays one. */
function changedValue({ parameters }: Rule, { parameter, change }: ThresholdChange): number {
  const value = Number(parameters[parameter]);
  if (change === 'doubled') return value * 2;
  return Number.isInteger(value) ? Math.trunc(value / 2) : value / 2;
}
