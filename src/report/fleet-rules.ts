/** The fleet report's sections about rules. */
import { count, plural } from '../common/wording.js';
import type { Breakdown, Fleet, FleetRule, Tally } from '../model/fleet.js';
import { percent, tallyBar } from './fleet-charts.js';
import { platformLabel, severitiesLabel, versionLabel } from './fleet-labels.js';
import { type Context, clustersView, queryFor } from './fleet-lists.js';
import { SEVERITY_WORDS } from './labels.js';

export function rulesView({ rules, errors }: Fleet, context: Context): object {
  const where = (test: (tally: Tally) => boolean): FleetRule[] => rules.filter(({ tally }) => test(tally));
  return {
    affecting: where(({ affected }) => affected > 0).map((rule) => affectingView(rule, context)),
    hasOtherRules: rules.some(({ tally }) => tally.affected === 0),
    quiet: where(({ affected, evaluated }) => affected === 0 && evaluated > 0).map(ruleView),
    unevaluated: where(({ evaluated, notEvaluated }) => evaluated === 0 && notEvaluated > 0).map(ruleView),
    inapplicable: where(({ evaluated, notEvaluated }) => evaluated + notEvaluated === 0).map(ruleView),
    errors: errors.map(({ rule, captures, reason, reasons }) => ({
      rule,
      captures: captures.total,
      reason,
      query: queryFor(captures, 'capture', reasons > 1 ? `That is one of ${count(reasons, 'message')}.` : undefined),
    })),
  };
}

function tallyView(tally: Tally, { severity }: FleetRule): object {
  return { ...tally, share: percent(tally.affected, tally.evaluated), bar: tallyBar(tally, severity) };
}

function ruleView(rule: FleetRule): object {
  const { id, title, tally, reason, unevaluated } = rule;
  const hasOthers = reason !== null && reason.clusters < unevaluated.total;
  return {
    id,
    title,
    ...tallyView(tally, rule),
    reason: reason && {
      ...reason,
      query: hasOthers ? queryFor(unevaluated, 'cluster', otherReasons(rule)) : undefined,
    },
  };
}

function otherReasons({ reason, unevaluated }: FleetRule): string {
  const rest = unevaluated.total - (reason?.clusters ?? 0);
  return `${count(rest, 'more cluster')} had ${rest === 1 ? 'another reason' : 'other reasons'}.`;
}

function affectingView(rule: FleetRule, { limits, reports }: Context): object {
  const clusters = clustersView(rule.affected, limits.repeated, reports);
  const chart = <Group>(
    heading: string,
    { groups, sql }: Breakdown<Group>,
    label: (group: Group) => string,
  ): object => {
    const noun = heading.toLowerCase();
    const rest = leastAffected(groups, limits.groups);
    const rows = groups.filter((group) => !rest.has(group)).map((group) => ({ ...group, name: label(group) }));
    const others = rest.size > 0 ? [{ name: count(rest.size, `other ${noun}`), tally: sum([...rest]) }] : [];
    const note = `The last row sums up the ${plural(noun)} with the fewest clusters affected.`;
    return {
      heading,
      rows: [...rows, ...others].map(({ name, tally }) => ({ name, ...tallyView(tally, rule) })),
      query: rest.size > 0 ? queryFor({ total: groups.length, sql }, noun, note) : undefined,
    };
  };
  return {
    ...ruleView(rule),
    severity: rule.severity,
    severityWord: rule.severity && SEVERITY_WORDS[rule.severity],
    severities: severitiesLabel(rule),
    // Even of a whole list, as the query is where a script for the fix starts.
    clusters: { ...clusters, query: clusters.query ?? queryFor(rule.affected, 'cluster') },
    charts: [
      chart('Version', rule.versions, ({ distribution, release }) => versionLabel(distribution, release)),
      chart('Platform', rule.platforms, ({ platform }) => platformLabel(platform)),
    ],
  };
}

/** The groups that must share one row, for a chart to have no more than `most` beside that one. */
function leastAffected<Group extends { tally: Tally }>(groups: Group[], most: number): Set<Group> {
  if (groups.length <= most + 1) return new Set();
  const size = ({ tally }: Group): number => tally.evaluated + tally.notEvaluated;
  return new Set(groups.toSorted((a, b) => b.tally.affected - a.tally.affected || size(b) - size(a)).slice(most));
}

function sum(groups: { tally: Tally }[]): Tally {
  const total = (key: keyof Tally): number => groups.reduce((all, { tally }) => all + tally[key], 0);
  return {
    affected: total('affected'),
    evaluated: total('evaluated'),
    notEvaluated: total('notEvaluated'),
    notApplicable: total('notApplicable'),
  };
}
