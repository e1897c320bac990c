/** What the HTML report shows beyond the ticket formats: pictures, filters and the list of checks. */
import { SEVERITIES } from '../../common/result.js';
import type { Finding, Result, Status } from '../../model/result.js';
import { namespacesOf } from '../findings.js';
import { capacityPicture } from '../pictures/capacity.js';
import { gridPicture } from '../pictures/grid.js';
import { timelinePicture } from '../pictures/timeline.js';
import { volumePicture } from '../pictures/volume.js';
import type { Tone } from '../labels.js';
import { type DisplayLimits, some } from './limits.js';

const STATUS_WORDS: Record<Status, [word: string, tone: Tone]> = {
  failed: ['Found', 'critical'],
  error: ['Error', 'critical'],
  not_evaluated: ['Not evaluated', 'warning'],
  passed: ['Passed', 'good'],
  not_applicable: ['Does not apply', 'unknown'],
};

const LATEST_CHANGES = 6;
const MOST_NODES = 30;
const CHECKS_PER_ITEM = 4;

export function filtersView(shown: Finding[]): object {
  const sorted = (values: string[]): string[] => [...new Set(values)].sort();
  const filters = [
    { name: 'severity', label: 'Severity', values: SEVERITIES.filter((s) => shown.some((f) => f.severity === s)) },
    { name: 'area', label: 'Area', values: sorted(shown.map(({ area }) => area)) },
    { name: 'namespace', label: 'Namespace', values: sorted(shown.flatMap(namespacesOf)) },
    { name: 'change', label: 'Change', values: sorted(shown.flatMap(({ change }) => change ?? [])) },
  ];
  return { hasFindings: shown.length > 0, filters: filters.filter(({ values }) => values.length > 0) };
}

export function pageView(result: Result, limits: DisplayLimits): object {
  const changes = result.timeline.toReversed();
  const order = Object.keys(STATUS_WORDS);
  const rules = result.rules.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  return {
    timeline: timelinePicture(result),
    latest: changes.slice(0, LATEST_CHANGES),
    earlier: some(changes.slice(LATEST_CHANGES), limits.items),
    nodes: capacityPicture(result.inventory.nodes, Number.isFinite(limits.items) ? MOST_NODES : Infinity),
    checks: some(rules, limits.items * CHECKS_PER_ITEM, ({ id, title, status, reason }) => {
      const [word, tone] = status === 'passed' && reason ? ['Passed in part', 'unknown'] : STATUS_WORDS[status];
      return { id, title, word, tone, reason: status === 'not_applicable' ? reason : undefined };
    }),
  };
}

export function picturesOf(finding: Finding): object {
  return { volume: volumePicture(finding), grid: gridPicture(finding) };
}
