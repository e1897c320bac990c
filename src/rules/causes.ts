import { type Finding, SEVERITIES } from '../model/result.js';
import type { RawFinding } from './findings.js';

/** Orders findings, most urgent first. */
export function rank(raw: RawFinding[]): Finding[] {
  return raw
    .map(({ finding }) => finding)
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
