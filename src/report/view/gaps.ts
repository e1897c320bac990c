/** What was not checked, and the one request that closes it. */
import { groupBy } from '../../common/group-by.js';
import type { Problem, Result, RuleOutcome } from '../../model/result.js';
import type { DataRequest } from '../collect-script.js';
import { broke, lackedData, ranInPart } from '../outcomes.js';
import { type DisplayLimits, type Some, some, someCommands } from './limits.js';

/** A reason, with every rule that gave it. */
interface GapGroup {
  reason: string;
  rules: Some<Pick<RuleOutcome, 'id' | 'title'>>;
  ruleCount: number;
  /** Its rules are few enough to be named outright. */
  isBrief: boolean;
}

interface RequestView {
  /** The script, unless it is too long for the format. */
  commands: string | undefined;
  hasScript: boolean;
  mustGather: DataRequest['mustGather'];
  /** A stored result may have only commands, and not the gaps that a script is made from. */
  stored: Some<string>;
}

export interface GapsView {
  /** Rules that broke, rules that lacked their data, and rules that saw only part of the cluster. */
  sections: { heading: string; tone: string; ruleCount: number; isBrief: boolean; gaps: Some<GapGroup> }[];
  request: RequestView | undefined;
  problems: Some<Problem>;
  any: boolean;
}

const MOST_UNFOLDED = 5;

/** A script may be as long as this many texts. */
const TEXTS_IN_A_SCRIPT = 6;

const SECTIONS = [
  { heading: 'Ended in an error', tone: 'critical', holds: broke },
  { heading: 'Not evaluated', tone: 'warning', holds: lackedData },
  { heading: 'Checked only in part', tone: 'unknown', holds: ranInPart },
];

export function gapsView(result: Result, request: DataRequest, limits: DisplayLimits): GapsView {
  const { rules, input } = result;
  const sections = SECTIONS.flatMap(({ heading, tone, holds }) => {
    const own = rules.filter(holds);
    const byReason = [...groupBy(own, ({ reason }) => reason ?? 'No reason was given.')];
    byReason.sort(([, a], [, b]) => b.length - a.length);
    const gaps = some(byReason, limits.items, ([reason, group]) => ({
      reason,
      rules: some(group, limits.items, ({ id, title }) => ({ id, title })),
      ruleCount: group.length,
      isBrief: group.length <= MOST_UNFOLDED,
    }));
    const isBrief = byReason.length <= MOST_UNFOLDED;
    return own.length > 0 ? { heading, tone, ruleCount: own.length, isBrief, gaps } : [];
  });
  return {
    sections,
    request: requestView(result, request, limits),
    problems: some(input.problems, limits.items),
    any: sections.length + input.problems.length > 0,
  };
}

function requestView(
  result: Result,
  { script, mustGather }: DataRequest,
  limits: DisplayLimits,
): RequestView | undefined {
  const stored = [...new Set(result.rules.flatMap(({ gaps, collect }) => (gaps ? [] : (collect ?? []))))];
  if (!script && !mustGather && stored.length === 0) return undefined;
  return {
    commands: script && script.length <= limits.chars * TEXTS_IN_A_SCRIPT ? script : undefined,
    hasScript: script !== undefined,
    mustGather,
    stored: limits.items > 0 ? someCommands(stored, limits) : { shown: [], more: stored.length },
  };
}
