import type { Json, Result } from '../model/result.js';
import { Aliases } from './anonymize/aliases.js';
import { fingerprintAliases } from './anonymize/fingerprints.js';
import { knownNames } from './anonymize/known.js';
import { replacePatterns } from './anonymize/patterns.js';
import { mask } from './mask.js';
import { isRecord, memoized, rewrite } from './rewrite.js';

export interface Anonymized {
  result: Result;
  /** What each alias stands for. It undoes the anonymizing, so it must not travel with the report. */
  key: Record<string, string>;
}

/** Gives the cluster's id, domains, node names and addresses the same alias wherever they appear. */
export function anonymize(original: Result): Anonymized {
  // Masking comes first, so that no part of a credential is taken for a host and written to the key.
  const masked = mask(original);
  const aliases = new Aliases();
  const replaceKnown = knownNames(masked, aliases);
  const text = memoized((raw) => replacePatterns(replaceKnown(raw), aliases));
  const evidence = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(evidence);
    if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([k, item]) => [text(k), evidence(item)]));
    return typeof value === 'string' ? text(value) : value;
  };
  const result = withFingerprints(rewrite(masked, { text, evidence }), fingerprintAliases(original));
  return { result: { ...result, anonymized: true }, key: aliases.key() };
}

function withFingerprints(result: Result, alias: (fingerprint: string) => string): Result {
  const { upgrade, findings, baseline } = result;
  const renamed = <T extends { fingerprint: string; causedBy?: string }>(finding: T): T => ({
    ...finding,
    fingerprint: alias(finding.fingerprint),
    ...(finding.causedBy && { causedBy: alias(finding.causedBy) }),
  });
  return {
    ...result,
    upgrade: { ...upgrade, blockers: upgrade.blockers.map(alias), risks: upgrade.risks.map(alias) },
    findings: findings.map(renamed),
    ...(baseline && {
      baseline: { ...baseline, fixed: baseline.fixed.map(renamed), unverified: baseline.unverified.map(renamed) },
    }),
  };
}
