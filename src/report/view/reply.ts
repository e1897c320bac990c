/** What the reply tells a customer: what we found, why it happens and matters, what to do in order, and what we still need. */
import { count, time } from '../../common/wording.js';
import type { Result } from '../../model/result.js';
import { DISTRIBUTIONS } from '../labels.js';
import { componentNames, componentsView, workUnderWay } from './components.js';
import { counterOf } from './counts.js';
import { type Context, contextOf, subjectNames, titleOf } from './finding.js';
import { alikeGroups, arrange, type Group, impactOf, isProblem, membersOf } from './groups.js';
import { checkedNothing } from './headline.js';
import { type DisplayLimits, some, someCommands } from './limits.js';
import { releasesOf } from './prerequisite.js';
import { needsView } from './reply-needs.js';
import { upgradeView } from './reply-upgrade.js';
import { isTargetNamed } from './verdict.js';

export interface ReplyLimits extends DisplayLimits {
  /** How many are told in full. The others are named. */
  problems: number;
  hasRoomForScript: boolean;
}

/** Gives the view within any limits. */
export function replyViews(result: Result, attachment: string | undefined): (limits: ReplyLimits) => object {
  const { distribution, version, domain, capturedAt } = result.cluster;
  const releases = isTargetNamed(result) ? releasesOf(result) : new Map<string, string>();
  const { groups, waived } = arrange(result);
  const problems = inWorkingOrder(groups, releases);
  const components = componentsView(result, counterOf(new Set()));
  const healthy = components.filter(({ state }) => state === 'healthy');
  const needs = needsView(result, problems.length > 0, components, attachment);

  return (limits) => {
    const context = contextOf(result, limits);
    const told = problems.slice(0, limits.problems);
    const untold = problems.slice(limits.problems).filter(([{ cause }]) => !releases.has(cause.fingerprint));
    const upgrade = isTargetNamed(result) ? upgradeView(result, told.flat(), limits) : undefined;
    return {
      product: [distribution === 'unknown' ? [] : DISTRIBUTIONS[distribution], version ?? []].flat().join(' '),
      domain,
      capturedAt: capturedAt && time(capturedAt),
      checkedNothing: checkedNothing(result),
      upgrade,
      problems: told.map((own, index) => ({
        number: told.length > 1 ? index + 1 : undefined,
        ...problemView(own, context),
        release: releases.get(own[0].cause.fingerprint),
      })),
      others: some(untold, limits.items, ([{ cause }, ...alike]) => ({
        title: titleOf(cause, context),
        subjects: subjectNames([cause, ...alike.map((group) => group.cause)], 1),
      })),
      underWay: workUnderWay(result),
      hasAccepted: waived.some(({ severity }) => severity !== 'info'),
      healthy: componentNames(healthy.filter(({ isOnlyReported }) => !isOnlyReported)),
      reportedHealthy: componentNames(healthy.filter(({ isOnlyReported }) => isOnlyReported)),
      // With nothing else to tell, the figures are the answer.
      figures:
        problems.length === 0 && !upgrade && limits.items > 0
          ? components.filter(({ state }) => state === 'healthy' || state === 'not_ready')
          : [],
      needs,
      hasCommands: told.some(([{ cause }]) => cause.commands.length > 0),
      hasRoomForScript: limits.hasRoomForScript,
    };
  };
}

/** What is critical today, what the first upgrade asks for, today's other faults, and then the later upgrades. */
function inWorkingOrder(groups: Group[], releases: Map<string, string>): [Group, ...Group[]][] {
  const byCause = new Map(groups.map((group) => [group.cause.fingerprint, group]));
  const faults = alikeGroups(groups.filter((group) => isProblem(group) && !releases.has(group.cause.fingerprint)));
  const [next] = releases.values();
  const planned = (isNext: boolean): [Group][] =>
    [...releases]
      .filter(([, release]) => (release === next) === isNext)
      .flatMap(([fingerprint]) => byCause.get(fingerprint) ?? [])
      .map((group) => [group]);
  const isCritical = ([{ severity }]: [Group, ...Group[]]): boolean => severity === 'critical';
  return [
    ...faults.filter(isCritical),
    ...planned(true),
    ...faults.filter((own) => !isCritical(own)),
    ...planned(false),
  ];
}

function problemView([first, ...alike]: [Group, ...Group[]], context: Context): object {
  const { rule, subject, message, remedy, commands } = first.cause;
  const others = alike.map(({ cause }) => cause);
  // A cause that a log shows may be known only from its last crash.
  const [onset] = membersOf(first)
    .flatMap((finding) => finding.since ?? [])
    .sort((a, b) => Date.parse(a) - Date.parse(b));
  return {
    subject,
    message,
    since: onset && time(onset),
    impact: impactOf([first, ...alike]),
    blocksUpgrades: first.cause.upgrade !== 'blocks' && first.effects.some(({ upgrade }) => upgrade === 'blocks'),
    why: context.rules.get(rule)?.why,
    remedy,
    commands: someCommands(commands, context.limits),
    hasSeveralCommands: commands.length > 1,
    others: others.length > 0 ? subjectNames(others, 3) : undefined,
    otherCount: count(others.length, 'other'),
  };
}
