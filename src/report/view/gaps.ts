import type { Problem, Result, RuleOutcome, Status } from '../../model/result.js';
import { groupBy } from './groups.js';
import { type Room, type Some, some, someCommands } from './room.js';

/** One reason, with every rule that gave it. */
interface Gap {
  reason: string;
  rules: Some<Pick<RuleOutcome, 'id' | 'title'>>;
  ruleCount: number;
  commands: Some<string>;
}

export interface GapsView {
  /** Rules that broke, rules that lacked their data, and rules that saw only part of the cluster. */
  sections: { heading: string; tone: string; gaps: Some<Gap> }[];
  problems: Some<Problem>;
  any: boolean;
}

const SECTIONS: { heading: string; tone: string; statuses: Status[] }[] = [
  { heading: 'Ended in an error', tone: 'critical', statuses: ['error'] },
  { heading: 'Not evaluated', tone: 'warning', statuses: ['not_evaluated'] },
  { heading: 'Checked only in part', tone: 'unknown', statuses: ['passed', 'failed'] },
];

export function gapsView({ rules, input }: Result, room: Room): GapsView {
  const sections = SECTIONS.flatMap(({ heading, tone, statuses }) => {
    const own = rules.filter(
      ({ status, reason }) => statuses.includes(status) && (reason || !statuses.includes('passed')),
    );
    const byReason = [...groupBy(own, ({ reason }) => reason).values()].sort((a, b) => b.length - a.length);
    return own.length > 0 ? { heading, tone, gaps: some(byReason, room.items, (alike) => gapOf(alike, room)) } : [];
  });
  return { sections, problems: some(input.problems, room.items), any: sections.length + input.problems.length > 0 };
}

function gapOf(rules: [RuleOutcome, ...RuleOutcome[]], room: Room): Gap {
  // The rules' commands overlap, and each step of one stands by itself.
  const steps = rules.flatMap(({ collect }) => (collect ? collect.split(/ && (?=oc |kubectl )/) : []));
  return {
    reason: rules[0].reason ?? 'No reason was given.',
    rules: some(rules, room.items, ({ id, title }) => ({ id, title })),
    ruleCount: rules.length,
    commands: someCommands([...new Set(steps)], room),
  };
}
