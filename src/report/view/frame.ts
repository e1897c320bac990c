/** All of a report but its findings. */
import { groupBy } from '../../common/group-by.js';
import { count, plural } from '../../common/wording.js';
import type { EarlierFinding, Finding, Result, TimelineEntry } from '../../model/result.js';
import { type ComponentView, componentsByState, componentsView } from './components.js';
import { counterOf } from './counts.js';
import { type Context, type FindingView, subjectNames } from './finding.js';
import { type Arrangement, isProblem } from './groups.js';
import { type Headline, headline } from './headline.js';
import { type Some, some } from './limits.js';
import { leftOut, omission, type Problem, topProblems } from './problems.js';

/** What depends on which findings are shown. */
export interface Overview extends Headline {
  top: Some<Problem>;
  components: ComponentView[];
  /** In place of that table, where the room is needed for problems. */
  componentsByState: ReturnType<typeof componentsByState>;
  isRoomy: boolean;
  /** Says how many findings did not fit. */
  omitted: string | undefined;
  leftOut: Some<Problem>;
}

/** What does not. */
export interface Sections {
  isFull: boolean;
  /** For each feature that is off. */
  advice: { line: string; subjects: string; findings: Some<FindingView> }[];
  waived: Some<FindingView>;
  baseline: { capturedAt: string | null; fixed: Some<EarlierFinding>; unverified: Some<EarlierFinding> } | undefined;
  /** The latest changes, newest first. */
  changes: Some<TimelineEntry>;
  counts: { label: string; count: number }[];
}

const SHORT_KINDS: Record<string, string> = {
  PersistentVolumeClaim: 'PVC',
  PersistentVolume: 'PV',
  CustomResourceDefinition: 'CRD',
};

/** Findings that stand in the frame, beside those that are `shown` in their groups. */
export function shownInFrame({ advice, waived }: Arrangement, { limits }: Context): Finding[] {
  return [...byFeature(advice).map(([, own]) => own), waived].flatMap((own) => own.slice(0, limits.items));
}

const byFeature = (advice: Finding[]): [string, Finding[]][] => [
  ...groupBy(advice, ({ featureOff = '' }) => featureOff),
];

export function overview(result: Result, arrangement: Arrangement, shown: Set<Finding>, context: Context): Overview {
  const { groups } = arrangement;
  const { limits } = context;
  const counted = counterOf(shown);
  const components = componentsView(result, counted);
  return {
    ...headline(result, arrangement, counted),
    top: topProblems(groups, shown, context, counted),
    components,
    componentsByState: componentsByState(components),
    isRoomy: limits.items === Infinity || (limits.items > 0 && !groups.some(isProblem)),
    omitted: omission(groups, shown),
    leftOut: leftOut(groups, shown, context, counted),
  };
}

/** `view` gives what the format shows of a finding. */
export function sections(
  { baseline, inventory, timeline, timelineOmitted = {} }: Result,
  { advice, waived }: Arrangement,
  { limits }: Context,
  view: (finding: Finding) => FindingView,
): Sections {
  const changes = some(timeline.toReversed(), limits.rows);
  return {
    isFull: limits.items === Infinity,
    advice: byFeature(advice).map(([feature, own]) => ({
      line: `${count(own.length, 'finding')} would matter only with ${feature}, which is off`,
      subjects: subjectNames(own, Math.max(1, limits.rows)),
      findings: some(own, limits.items, view),
    })),
    waived: some(waived, limits.items, view),
    baseline: baseline && {
      capturedAt: baseline.capturedAt,
      fixed: some(baseline.fixed, limits.items),
      unverified: some(baseline.unverified, limits.items),
    },
    changes: { ...changes, more: Object.values(timelineOmitted).reduce((sum, amount) => sum + amount, changes.more) },
    counts: inventory.counts.map(({ kind, count: amount }) => ({
      label: plural(SHORT_KINDS[kind] ?? kind),
      count: amount,
    })),
  };
}
