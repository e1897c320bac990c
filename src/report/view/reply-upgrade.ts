/** What the reply says of an upgrade that the customer asked about. */
import { groupBy } from '../../common/group-by.js';
import { count } from '../../common/wording.js';
import type { Prerequisite, Result, Upgrade } from '../../model/result.js';
import { type Group, membersOf } from './groups.js';
import { type DisplayLimits, some, someCommands } from './limits.js';
import { isCollectable, isPlanned } from './prerequisite.js';
import { riskPoints } from './risks.js';

const VERDICTS: Record<Upgrade['verdict'], string> = {
  blocked: 'The cluster cannot be upgraded to TARGET as it is.',
  at_risk: 'An upgrade to TARGET may go wrong with the cluster as it is.',
  ready: 'We found no obstacle to an upgrade to TARGET.',
  unknown: 'We cannot yet say whether the cluster is ready for TARGET.',
};

/** A step that is known to be needed gives way later than a question does. */
const RELEASES_PER_ITEM = 4;

/** `told` are the problems that the reply gives in full. */
export function upgradeView(result: Result, told: Group[], limits: DisplayLimits): object {
  const { upgrade, findings } = result;
  const { items } = limits;
  const { verdict, targetVersion, plan, knownRisks = [], riskCheck } = upgrade;
  const hops = plan?.hops ?? [];
  const settled = new Set(
    [...told.flatMap(membersOf), ...findings.filter(({ waived }) => waived)].map(({ fingerprint }) => fingerprint),
  );
  const later = hops.flatMap(({ to, prerequisites }) => {
    const open = prerequisites.filter((each) => isPlanned(each) && each.findings.some((one) => !settled.has(one)));
    return open.length > 0 ? { to, titles: open.map(({ title }) => title) } : [];
  });
  const isDowngrade = plan !== undefined && hops.length === 0;
  return {
    sentences: [
      isDowngrade
        ? `${targetVersion} is older than the cluster, which cannot be downgraded.`
        : VERDICTS[verdict].replace('TARGET', () => plan?.exactTarget ?? targetVersion),
      ...(hops.length > 1 ? [`It takes ${count(hops.length, 'upgrade')}, one minor release at a time.`] : []),
      ...hops
        .flatMap(({ to, knowledge }) => (knowledge === 'unknown' ? `We do not know what ${to} requires.` : []))
        .slice(0, 1),
      ...riskPoints(upgrade),
      ...(isDowngrade ? [] : quietRiskPoints(result)),
      ...(riskCheck?.nearestRiskFree
        ? [`The nearest release without known risks is ${riskCheck.nearestRiskFree}.`]
        : []),
    ],
    risks: some(
      knownRisks.filter(({ applies, accepted }) => applies && !accepted),
      items,
    ),
    later: some(later, items * RELEASES_PER_ITEM),
    canStart: !isDowngrade && verdict !== 'unknown',
    isLong: hops.length > 1,
    ...questionsOf(result, limits),
  };
}

/** The answer about the conditional update risks, where the verdict's tile has nothing to warn of. */
function quietRiskPoints({ cluster, upgrade: { knownRisks, riskCheck } }: Result): string[] {
  if (!knownRisks) {
    const isUntold = cluster.distribution === 'openshift' && !riskCheck?.graphData;
    return isUntold ? ['We have not checked the conditional update risks.'] : [];
  }
  const open = knownRisks.filter(({ applies }) => applies !== false);
  if (open.some(({ accepted }) => !accepted)) return [];
  const but = open.length > 0 ? ', other than those that you have accepted' : '';
  return [`No known conditional update risk applies on the way to ${riskCheck?.path.at(-1)?.to}${but}.`];
}

/** The prerequisites that the data does not decide: those that only the customer can look up, and the others. */
function questionsOf({ upgrade, rules }: Result, limits: DisplayLimits): object {
  const adviceOn = ({ advice, unchecked }: Prerequisite): string => {
    const gaps = rules.flatMap(({ id, gaps: own = [] }) => (unchecked.includes(id) ? own : []));
    return advice ?? (gaps.some(isCollectable) ? '' : [...new Set(gaps.flatMap(({ note }) => note ?? []))].join(' '));
  };
  const all = (upgrade.plan?.hops ?? []).flatMap(({ to, prerequisites }) =>
    prerequisites
      .filter((each) => isPlanned(each) && each.state === 'unknown')
      .map((each) => ({ ...each, to, advice: adviceOn(each) })),
  );
  const firsts = [...groupBy(all, ({ title }) => title).values()].map(([first]) => first);
  const byHand = groupBy(
    firsts.filter(({ advice }) => advice),
    ({ advice }) => advice,
  );
  const step = ({ to, title }: (typeof all)[number]): string => `Before ${to}: ${title}.`;
  return {
    hasQuestions: firsts.length > 0,
    byHand: some([...byHand], limits.items, ([advice, own]) => ({
      steps: own.map(step).join(' '),
      advice,
      commands: someCommands(own[0].commands ?? [], limits).shown,
    })),
    unknown: some(
      firsts.filter(({ advice }) => !advice),
      limits.items,
      step,
    ),
  };
}
