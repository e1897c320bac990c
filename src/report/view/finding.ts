import type { Finding, Result, RuleOutcome, Severity } from '../../model/result.js';
import { namespacesOf } from '../findings.js';
import { abridge, age, nameOf, time } from '../../common/wording.js';
import { SEVERITY_WORDS } from '../labels.js';
import { type EvidenceView, evidenceView } from './evidence.js';
import { type DisplayLimits, type Some, some, someCommands } from './limits.js';

export interface Context {
  rules: Map<string, RuleOutcome>;
  capturedAt: string | null;
  /** The fingerprints of the findings that the verdict counts as risks. */
  risks: Set<string>;
  limits: DisplayLimits;
}

export function contextOf({ rules, cluster, upgrade }: Result, limits: DisplayLimits): Context {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return { rules: byId, capturedAt: cluster.capturedAt, risks: new Set(upgrade.risks), limits };
}

export interface FindingView extends Pick<Finding, 'rule' | 'area' | 'fingerprint' | 'subject' | 'message' | 'remedy'> {
  severity: Severity;
  severityWord: string;
  title: string;
  /** What else to know at a glance: `New`, `Blocks the upgrade`. */
  tags: string[];
  change: Finding['change'];
  waived: Finding['waived'];
  since: string | undefined;
  why: string | undefined;
  references: string[];
  commands: Some<string>;
  evidence: EvidenceView;
  related: Some<Finding['subject']>;
  source: string | undefined;
  namespaces: string[];
}

export function tagsOf({ change, upgrade, fingerprint }: Finding, { risks }: Context): string[] {
  return [
    change === 'new' ? 'New' : [],
    upgrade === 'blocks' ? 'Blocks the upgrade' : [],
    risks.has(fingerprint) ? 'Upgrade risk' : [],
  ].flat();
}

export const titleOf = ({ rule }: Finding, { rules }: Context): string => rules.get(rule)?.title ?? rule;

/** `Deployment shop/cart, Node worker-1 and 3 more` */
export function subjectNames(findings: Finding[], most: number): string {
  return abridge([...new Set(findings.map(({ subject }) => `${subject.kind} ${nameOf(subject)}`))], most);
}

export function findingView(finding: Finding, context: Context): FindingView {
  const { rules, capturedAt, limits } = context;
  const { rule, area, fingerprint, subject, message, remedy, severity, change, waived, since, source } = finding;
  const { why, references = [] } = rules.get(rule) ?? {};
  const until = finding.capturedAt === undefined ? capturedAt : finding.capturedAt;
  const before = since && until && age(since, until);
  return {
    rule,
    area,
    fingerprint,
    subject,
    message,
    remedy,
    severity,
    change,
    waived,
    title: titleOf(finding, context),
    why,
    severityWord: SEVERITY_WORDS[severity],
    tags: tagsOf(finding, context),
    since: since && (before ? `${time(since)}, ${before} before the capture` : time(since)),
    // A rule from elsewhere could name any scheme, and these become links.
    references: references.filter((reference) => /^https?:\/\/\S+$/.test(reference)),
    commands: someCommands(finding.commands, limits),
    evidence: evidenceView(finding, limits),
    related: some(finding.related, limits.rows),
    source: source.path ? [source.path, source.line].filter(Boolean).join(':') : undefined,
    namespaces: namespacesOf(finding),
  };
}
