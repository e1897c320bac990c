import type { Finding, Upgrade } from '../model/result.js';

/** A cluster with something broken now is at risk in an upgrade, whichever rule found it. */
export function upgradeVerdict(targetVersion: string, findings: Finding[], unchecked: string[]): Upgrade {
  const fingerprints = (test: (finding: Finding) => boolean): string[] =>
    findings.filter(test).map((f) => f.fingerprint);
  const blockers = fingerprints(({ upgrade }) => upgrade === 'blocks');
  const risks = fingerprints(({ upgrade, severity }) => upgrade === 'risks' || (!upgrade && severity === 'critical'));
  let verdict: Upgrade['verdict'] = 'ready';
  if (unchecked.length > 0) verdict = 'unknown';
  if (risks.length > 0) verdict = 'at_risk';
  if (blockers.length > 0) verdict = 'blocked';
  return { targetVersion, verdict, blockers, risks, unchecked };
}
