/** The upgrade verdict in a few sentences. */
import { count, number } from '../../common/wording.js';
import type { Finding, Result } from '../../model/result.js';
import { VERDICTS } from '../labels.js';
import { broke } from '../outcomes.js';
import type { Counter } from './counts.js';
import { clip } from './limits.js';
import { openPoints, stepsAhead } from './plan.js';
import { riskPoints } from './risks.js';
import { sentences, type Tile } from './tile.js';

/** With no target named, what a healthy cluster must do some day is no alarm. */
const STEPS_AHEAD = { word: 'Steps ahead', tone: 'info' } as const;

/** Without a plan, only an input that has no version can have been given its target. */
export function isTargetNamed({ upgrade, cluster }: Result): boolean {
  return upgrade.plan?.targetNamed ?? (cluster.version === null && !upgrade.targetAssumed);
}

export function upgradeTile(result: Result, counted: Counter): Tile {
  const { targetVersion, targetAssumed, verdict, blockers, risks, unchecked, steps, plan } = result.upgrade;
  const among = (fingerprints: string[]): Finding[] => {
    const wanted = new Set(fingerprints);
    return result.findings.filter(({ fingerprint }) => wanted.has(fingerprint));
  };
  const unanswered = result.rules.filter(({ id }) => unchecked.includes(id));
  const broken = unanswered.filter(broke).length;
  const lacking = unanswered.length - broken;
  const leftOut = unchecked.length - unanswered.length;
  const waived = among([...blockers, ...risks]).filter((finding) => finding.waived);
  const ahead = plan ? stepsAhead(plan, result.findings) : [];
  const risky = count(risks.length, blockers.length > 0 ? 'other finding' : 'finding');
  const details = sentences(
    blockers.length > 0 && [counted(count(blockers.length, 'finding'), among(blockers)), 'must be fixed first.'],
    risks.length > 0 && [counted(risky, among(risks)), 'may make it go wrong.'],
    waived.length > 0 && ['That counts', counted(`${number(waived.length)} waived.`, waived)],
    ...riskPoints(result.upgrade),
    ahead.length > 0 && ['The plan has', counted(count(ahead.length, 'step'), ahead), 'to take first.'],
    lacking > 0 && `${count(lacking, 'upgrade check')} lacked the data to rule out a problem.`,
    broken > 0 && `${count(broken, 'upgrade check')} ended in an error.`,
    leftOut > 0 && `${count(leftOut, 'upgrade check')} left out by --only or --skip.`,
    ...(plan ? openPoints(plan) : []),
    verdict === 'ready' && 'No obstacle in what was collected.',
    steps !== undefined && `It takes ${number(steps)} minor upgrades: check again before each.`,
  );
  const { word, tone } = verdict === 'unknown' && ahead.length > 0 ? STEPS_AHEAD : VERDICTS[verdict];
  const target = clip(targetVersion, 20);
  const tile = { figure: { text: word }, tone, section: plan && isTargetNamed(result) ? 'plan' : undefined } as const;
  if (targetAssumed) {
    const advice = `The input has no version: give --target-version. The checks assumed ${target}.`;
    return { ...tile, label: 'Upgrade', details: sentences(advice) };
  }
  return { ...tile, label: `Upgrade to ${target}`, details };
}
