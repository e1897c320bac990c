/** What a report opens with: which cluster, how it is, how much was checked and, if a target was named, the verdict. */
import { groupBy } from '../../common/group-by.js';
import { count, number, time } from '../../common/wording.js';
import type { Result, Severity } from '../../model/result.js';
import { hasNewerBaseline, NEWER_BASELINE } from '../findings.js';
import { DISTRIBUTIONS } from '../labels.js';
import { broke, didRun, lackedData, ranInPart } from '../outcomes.js';
import { workUnderWay } from './components.js';
import type { Counter } from './counts.js';
import { type Arrangement, type Group, impactOf, isProblem, membersOf } from './groups.js';
import { clip } from './limits.js';
import { sentences, type Tile } from './tile.js';
import { isTargetNamed, upgradeTile } from './verdict.js';

export interface Headline {
  title: string;
  facts: { label: string; value: string }[];
  tiles: Tile[];
  /** With no target named, the verdict comes after the findings. */
  lateVerdict: Tile | undefined;
}

const LONGEST_FACT = 90;

const SEVERITY_COUNTS: Record<Severity, (amount: number) => string> = {
  critical: (amount) => count(amount, 'critical problem'),
  warning: (amount) => count(amount, 'warning'),
  info: (amount) => `${number(amount)} info`,
};

const AUDIT_ADVICE = 'The input has audit logs. To read them: gatherlens query INPUT "FROM audit_events LIMIT 10"';

export function headline(result: Result, arrangement: Arrangement, counted: Counter): Headline {
  const { cluster, input } = result;
  const facts = {
    Cluster: cluster.id,
    Domain: cluster.domain,
    Platform: cluster.platform,
    Kubernetes: cluster.distribution === 'kubernetes' ? null : cluster.kubernetesVersion,
    Captured: cluster.capturedAt ? time(cluster.capturedAt) : 'at an unknown time',
    Input: [...input.layouts, ...(result.anonymized ? ['anonymized'] : [])].join(', '),
  };
  const name = clip(`${DISTRIBUTIONS[cluster.distribution]} ${cluster.version ?? 'cluster'}`, LONGEST_FACT);
  const verdict = upgradeTile(result, counted);
  const tiles = [healthTile(result, arrangement, counted), coverageTile(result), ...baselineTile(result, counted)];
  return {
    title: checkedNothing(result) ? `${name}: no check could run` : name,
    facts: Object.entries(facts).flatMap(([label, value]) =>
      value ? { label, value: clip(value, LONGEST_FACT) } : [],
    ),
    tiles: isTargetNamed(result) ? [verdict, ...tiles] : tiles,
    lateVerdict: isTargetNamed(result) ? undefined : verdict,
  };
}

function sawEverything({ rules, input }: Result): boolean {
  const hasGap = rules.some((rule) => lackedData(rule) || broke(rule) || ranInPart(rule));
  return !hasGap && input.complete && rules.some(didRun);
}

export function checkedNothing({ rules, findings }: Result): boolean {
  return findings.length === 0 && !rules.some(didRun);
}

/** It counts causes, each as severe as the worst of its effects. */
function healthTile(result: Result, { groups: all, waived }: Arrangement, counted: Counter): Tile {
  const label = 'Health';
  if (checkedNothing(result)) {
    const details = sentences('No check could run on this input.');
    return { label, figure: { text: 'Not known' }, details, tone: 'unknown', section: 'gaps' };
  }
  const groups = all.filter(({ isAhead }) => !isAhead);
  const ahead = all.filter(({ isAhead }) => isAhead).flatMap(membersOf);
  const problems = groups.filter(isProblem);
  const [worst] = problems;
  // The groups come worst first, and so do their counts.
  const counts = [...groupBy(groups, ({ severity }) => severity)].map(([severity, own]) =>
    counted(SEVERITY_COUNTS[severity](own.length), own.flatMap(membersOf)),
  );
  const [figure = { text: 'No fault found' }] = worst ? counts.splice(0, 1) : [];
  const [last] = counts.splice(-1);
  const effects = problems.flatMap((group) => group.effects);
  const causes = problems.map(({ cause }) => cause);
  const details = sentences(
    worst ? summaryOf(worst, result) : false,
    workUnderWay(result) ?? false,
    !worst && !sawEverything(result) && 'That holds only for what could be checked.',
    last ? ['Also', ...counts.flatMap((each) => [each, 'and']), { ...last, text: `${last.text}.` }] : false,
    effects.length > 0 && [
      counted(`${count(causes.length, 'root cause')},`, causes),
      'with',
      counted(`${count(effects.length, 'effect')}.`, effects),
    ],
    ahead.length > 0 && ['Not counted:', counted(count(ahead.length, 'warning'), ahead), 'only about the upgrade.'],
    waived.length > 0 && [counted(`${number(waived.length)} waived.`, waived)],
  );
  const tone = worst?.severity ?? (sawEverything(result) ? 'good' : 'unknown');
  return { label, figure, details, tone, section: result.components?.length ? 'components' : undefined };
}

/** Its impact or, if no rule can tell that, what it is. */
function summaryOf(group: Group, { rules }: Result): string {
  const title = rules.find(({ id }) => id === group.cause.rule)?.title;
  return membersOf(group).some(({ impact }) => impact) || !title ? impactOf([group]) : `${title}.`;
}

function coverageTile(result: Result): Tile {
  const { rules, input } = result;
  const ran = rules.filter(didRun).length;
  const lacking = rules.filter(lackedData).length;
  const broken = rules.filter(broke).length;
  const partial = rules.filter(ranInPart).length;
  const details = sentences(
    lacking > 0 && `${number(lacking)} not evaluated, for lack of data.`,
    broken > 0 && `${number(broken)} ended in an error.`,
    partial > 0 && `${number(partial)} saw only part of the cluster.`,
    !input.complete && `The input is damaged in ${count(input.problems.length, 'place')}.`,
    sawEverything(result) && 'Each had all the data that it needs.',
    input.layouts.includes('audit-logs') && AUDIT_ADVICE,
  );
  const tone = broken > 0 || !input.complete ? 'warning' : sawEverything(result) ? 'good' : 'unknown';
  const text = `${number(ran)} of ${count(ran + lacking + broken, 'check')} ran`;
  return { label: 'Coverage', figure: { text }, details, tone, section: 'gaps' };
}

function baselineTile(result: Result, counted: Counter): Tile[] {
  const { baseline, findings } = result;
  if (!baseline) return [];
  const fresh = findings.filter(({ change }) => change === 'new');
  const unchanged = findings.filter(({ change }) => change !== 'new');
  const { fixed, unverified } = baseline;
  const details = sentences(
    hasNewerBaseline(result) && NEWER_BASELINE,
    fresh.length > 0 && [counted(`${count(fresh.length, 'finding')} to look at.`, fresh)],
    [counted(`${number(unchanged.length)} unchanged.`, unchanged)],
    unverified.length > 0 && `${number(unverified.length)} could not be checked again.`,
  );
  const figure = { text: `${number(fresh.length)} new, ${number(fixed.length)} fixed` };
  const tone = fresh.length > 0 || hasNewerBaseline(result) ? 'warning' : 'unknown';
  return [{ label: 'Since the baseline', figure, details, tone, section: 'baseline' }];
}
