/** The fleet report's words for versions, platforms and failures. */
import { count } from '../common/wording.js';
import type { Fleet, Release } from '../model/fleet.js';
import { DISTRIBUTIONS } from './labels.js';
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

/** `3 inputs`, or `5 parts of 2 inputs` when several clusters of one input failed. */
export function failuresLabel({ totals, failures }: Fleet): string {
  const inputs = count(totals.failedInputs, 'input');
  return failures.total === totals.failedInputs ? inputs : `${count(failures.total, 'part')} of ${inputs}`;
}
