import type { Hop, Json, Result } from '../model/result.js';
import { Aliases } from './anonymize/aliases.js';
import { fingerprintAliases } from './anonymize/fingerprints.js';
import { identityFinder } from './anonymize/identities.js';
import { replaceSpans } from './anonymize/spans.js';
import { mask } from './mask.js';
import { isRecord } from '../common/json.js';
import { memoized, rewrite } from './rewrite.js';

/** A field of evidence that may be named for a host, a user or an account. */
const SETTING = /^[\w.-]*(?:host|server|domain|realm|portal|user|account|subscription|tenant|project|group|id)\w*$/i;

export interface Anonymized {
  result: Result;
  /** What each alias stands for. It undoes the anonymizing, so it must not travel with the report. */
  key: Record<string, string>;
}

/** Gives the cluster's id, hosts, addresses, users and cloud accounts the same alias wherever they appear. */
export function anonymize(original: Result): Anonymized {
  // Masking comes first, so that no part of a credential is taken for a host and written to the key.
  const masked = mask(original);
  const aliases = new Aliases();
  const texts = new Set<string>();
  rewriteTexts(masked, (text) => {
    texts.add(text);
    return text;
  });
  const find = identityFinder(masked, texts, aliases);
  const hidden = rewriteTexts(
    masked,
    memoized((text) => replaceSpans(text, find, aliases)),
  );
  const result = withFingerprints(hidden, fingerprintAliases(original));
  return { result: { ...result, anonymized: true }, key: aliases.key() };
}

function rewriteTexts(result: Result, text: (text: string) => string): Result {
  const evidence = (value: Json, field = ''): Json => {
    if (Array.isArray(value)) return value.map((item) => evidence(item, field));
    if (isRecord(value)) {
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [text(key), evidence(item, key)]));
    }
    if (typeof value !== 'string') return value;
    if (!SETTING.test(field) || /\s/.test(value)) return text(value);
    // In { server: 'nas' } the field says what the value is, so the two are read as one setting.
    return text(`${field}: "${value}"`).replace(/^[^"]*"|"$/g, '');
  };
  return rewrite(result, { text, evidence });
}

function withFingerprints(result: Result, alias: (fingerprint: string) => string): Result {
  const { upgrade, findings, baseline } = result;
  const renamed = <T extends { fingerprint: string; causedBy?: string }>(finding: T): T => ({
    ...finding,
    fingerprint: alias(finding.fingerprint),
    ...(finding.causedBy && { causedBy: alias(finding.causedBy) }),
  });
  const renamedIn = (hop: Hop): Hop => ({
    ...hop,
    prerequisites: hop.prerequisites.map((each) => ({ ...each, findings: each.findings.map(alias) })),
  });
  return {
    ...result,
    upgrade: {
      ...upgrade,
      blockers: upgrade.blockers.map(alias),
      risks: upgrade.risks.map(alias),
      ...(upgrade.plan && { plan: { ...upgrade.plan, hops: upgrade.plan.hops.map(renamedIn) } }),
    },
    findings: findings.map(renamed),
    ...(baseline && {
      baseline: { ...baseline, fixed: baseline.fixed.map(renamed), unverified: baseline.unverified.map(renamed) },
    }),
  };
}
