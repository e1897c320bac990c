/** Findings as a report arranges them: problems with their effects, advice on features that are off, and the waived. */
import { groupBy } from '../../common/group-by.js';
import { SEVERITIES } from '../../common/result.js';
import { abridge, count, joinWords } from '../../common/wording.js';
import type { Finding, Result, Severity } from '../../model/result.js';
import { releasesOf } from './prerequisite.js';
import { isTargetNamed } from './verdict.js';

/** A finding with those that are folded under it. */
export interface Group {
  cause: Finding;
  effects: Finding[];
  /** The worst of its findings. */
  severity: Severity;
  /** It is a warning only for the upgrade to a named target, and no fault today. */
  isAhead: boolean;
}

export interface Arrangement {
  /** The worst first. Among the warnings, those that lie ahead come last, in the order of the plan. */
  groups: Group[];
  advice: Finding[];
  waived: Finding[];
}

const MOST_IMPACTS = 3;

export const membersOf = ({ cause, effects }: Group): Finding[] => [cause, ...effects];

export const isProblem = ({ severity }: Group): boolean => severity !== 'info';

/** The effects of a waived cause stand by themselves. */
export function arrange(result: Result): Arrangement {
  const { findings } = result;
  const planned = new Map([...(isTargetNamed(result) ? releasesOf(result).keys() : [])].map((each, at) => [each, at]));
  const placeOf = ({ cause, isAhead }: Group): number => (isAhead ? (planned.get(cause.fingerprint) ?? 0) : -1);
  const open = findings.filter(({ waived }) => !waived);
  const causes = new Set(open.filter(({ causedBy }) => !causedBy).map(({ fingerprint }) => fingerprint));
  const isEffect = ({ causedBy }: Finding): boolean => causedBy !== undefined && causes.has(causedBy);
  const effectsOf = groupBy(open.filter(isEffect), ({ causedBy }) => causedBy);
  const all = open
    .filter((each) => !isEffect(each))
    .map((cause): Group => {
      const effects = effectsOf.get(cause.fingerprint) ?? [];
      const worst = SEVERITIES.find((each) => [cause, ...effects].some(({ severity }) => severity === each));
      const isAhead =
        worst === 'warning' &&
        [cause, ...effects].every(({ fingerprint, components }) => planned.has(fingerprint) && !components);
      return { cause, effects, severity: worst ?? cause.severity, isAhead };
    });
  const isAdvice = ({ cause, effects }: Group): boolean => Boolean(cause.featureOff) && effects.length === 0;
  return {
    groups: all
      .filter((group) => !isAdvice(group))
      .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || placeOf(a) - placeOf(b)),
    advice: all.filter(isAdvice).map(({ cause }) => cause),
    waived: findings.filter(({ waived }) => waived),
  };
}

/** The same for findings that are alike. One rule reports every alert, and those of two names are not. */
export function likenessOf({ rule, subject }: Finding, severity: Severity): string {
  return [rule, severity, subject.kind === 'Alert' ? subject.name : ''].join(' ');
}

/** Groups whose causes are alike, in the order of the first of each. */
export function alikeGroups(groups: Group[]): [Group, ...Group[]][] {
  return [...groupBy(groups, ({ cause, severity }) => likenessOf(cause, severity)).values()];
}

/** What the groups mean for the cluster's users, in a few sentences. Empty if no rule can tell. */
export function impactOf(groups: Group[]): string {
  const members = groups.flatMap(membersOf);
  const impacts = [...new Set(members.flatMap(({ impact }) => impact ?? []))];
  const operators = groups
    .flatMap(({ effects }) => effects)
    .filter(({ subject, components }) => subject.kind === 'ClusterOperator' && components);
  const names = [...new Set(operators.map(({ subject }) => subject.name))];
  const named = names.length > MOST_IMPACTS ? abridge(names, MOST_IMPACTS) : joinWords(names, 'and');
  const affected = names.length > 0 ? `It affects the cluster operator${names.length > 1 ? 's' : ''} ${named}.` : [];
  const rest = impacts.length > MOST_IMPACTS ? `That is ${MOST_IMPACTS} of ${count(impacts.length, 'impact')}.` : [];
  return [impacts.slice(0, MOST_IMPACTS), rest, affected].flat().join(' ');
}
