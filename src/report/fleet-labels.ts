/** The fleet report's words for versions, platforms, severities and failures. */
import { SEVERITIES } from '../common/result.js';
import { count, number } from '../common/wording.js';
import type { Fleet, FleetRule, Release } from '../model/fleet.js';
import type { Severity } from '../model/result.js';
import { DISTRIBUTIONS, SEVERITY_WORDS } from './labels.js';
import { clip } from './view/limits.js';

/** An id, a version or a platform can be any text of a dump, and is repeated under every rule. */
export const LONGEST_LABEL = 80;

/** `Kubernetes 1.24`. A number never stands alone, as each distribution has its own. */
export function versionLabel(distribution: Release['distribution'], version: string | null): string {
  const name = distribution === 'unknown' ? undefined : DISTRIBUTIONS[distribution];
  if (!version) return name ? `${name}, unknown version` : 'Unknown version';
  return clip(`${name ?? 'Version'} ${version}`, LONGEST_LABEL);
}

export function upgradeLabel({ distribution, release, target }: Fleet['upgrades'][number]): string {
  return `${versionLabel(distribution, release)}${release ? '' : ','} to ${target}`;
}

export function platformLabel(platform: string | null): string {
  return platform ? clip(platform, LONGEST_LABEL) : 'Unknown platform';
}

/** `Critical`, or `Critical on 2, info on 1` when the rule's clusters differ. */
export function severitiesLabel({ severities }: FleetRule): string {
  const found = SEVERITIES.filter((severity) => severities[severity] > 0);
  const part = (severity: Severity, at: number): string =>
    (at === 0 ? SEVERITY_WORDS[severity] : severity) + (found.length > 1 ? ` on ${number(severities[severity])}` : '');
  return found.map(part).join(', ');
}

/** `3 inputs`, or `5 parts of 2 inputs` when several clusters of one input failed. */
export function failuresLabel({ totals, failures }: Fleet): string {
  const inputs = count(totals.failedInputs, 'input');
  return failures.total === totals.failedInputs ? inputs : `${count(failures.total, 'part')} of ${inputs}`;
}
