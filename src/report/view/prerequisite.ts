/** A prerequisite of the plan, joined to its findings or to the outcomes of its rules. */
import { requestsFor } from '../../common/collect-commands.js';
import { count } from '../../common/wording.js';
import type { Finding, Gap, Prerequisite, Result } from '../../model/result.js';
import type { Tone } from '../labels.js';
import { type DisplayLimits, type Some, some, someCommands } from './limits.js';

export interface PlanContext {
  result: Result;
  findings: Map<string, Finding>;
  /** The fingerprints that the report has an entry for. */
  shown: Set<string>;
  limits: DisplayLimits;
}

export interface UnmetView {
  title: string;
  word: string;
  tone: Tone;
  isWaived: boolean;
  isNew: boolean;
  findings: Some<{ message: string; link: string | undefined; remedy?: string; commands?: Some<string> }>;
}

export interface UnknownView {
  title: string;
  reason: string;
  commands: Some<string>;
}

/** The id of the prerequisite that the cluster be healthy. */
export const TODAYS_FAULTS = 'cluster-health';

export const isPlanned = ({ id }: Prerequisite): boolean => id !== TODAYS_FAULTS;

/** For each finding that the plan names, in the plan's order, the release that it must be fixed before. */
export function releasesOf({ upgrade }: Result): Map<string, string> {
  const releases = new Map<string, string>();
  for (const { to, prerequisites } of upgrade.plan?.hops ?? []) {
    const fingerprints = prerequisites.filter(isPlanned).flatMap(({ findings }) => findings);
    for (const each of fingerprints) if (!releases.has(each)) releases.set(each, to);
  }
  return releases;
}

/** Past this, the rules are counted, and the section on gaps has their reasons. */
const MOST_REASONS = 2;

/** With no target named, what lies ahead neither blocks the upgrade nor puts it at risk. */
export const isStepAhead = ({ severity, upgrade }: Finding): boolean => severity === 'info' && !upgrade;

/** What is there, and does not say, would not say it a second time. */
export const isCollectable = ({ cause }: Gap): boolean => cause !== 'incomplete';

export function unmetView({ id, title, findings }: Prerequisite, context: PlanContext): UnmetView {
  const { limits, shown } = context;
  const own = findings.flatMap((fingerprint) => context.findings.get(fingerprint) ?? []);
  const blocks = own.some(({ upgrade }) => upgrade === 'blocks');
  const [word, tone]: [string, Tone] = blocks
    ? ['Blocks', 'critical']
    : own.every(isStepAhead)
      ? ['To do', 'info']
      : ['Risk', 'warning'];
  return {
    title,
    word,
    tone,
    isWaived: own.every(({ waived }) => waived),
    isNew: own.some(({ change }) => change === 'new'),
    findings: some(own, Math.max(1, Math.floor(limits.rows / 2)), ({ fingerprint, message, remedy, commands }) => ({
      message,
      link: shown.has(fingerprint) ? fingerprint : undefined,
      // Today's faults are told in full among the findings.
      ...(id !== TODAYS_FAULTS && { remedy, commands: someCommands(commands, limits) }),
    })),
  };
}

export function unknownView(prerequisite: Prerequisite, { result, limits }: PlanContext): UnknownView {
  const { title, advice, commands = [], unchecked } = prerequisite;
  if (unchecked.length > MOST_REASONS) {
    const reason = `${count(unchecked.length, 'check')} lacked data or did not run.`;
    return { title, reason, commands: someCommands([], limits) };
  }
  const outcomes = unchecked.map((id) => result.rules.find((outcome) => outcome.id === id));
  const reasons = outcomes.map((outcome) => (outcome ? outcome.reason : 'Its check was left out by --only or --skip.'));
  const gaps = outcomes.flatMap((outcome) => outcome?.gaps ?? []).filter(isCollectable);
  const request = requestsFor(gaps, result.cluster).length > 0 ? ['The request for more data covers this.'] : [];
  return {
    title,
    reason: advice ?? [...new Set(reasons), ...request].join(' '),
    commands: someCommands(commands, limits),
  };
}
