/** What the fleet tables hold of a result. It is stored ready, since a whole result is several times as much to read. */
import type { Result, Severity } from '../model/result.js';

/** A capture's rows are one line of JSON for each of these tables, in this order. sql/tables reads them. */
export const CAPTURE_TABLES = ['clusters', 'findings', 'rule_outcomes'] as const;

export interface Origin {
  capture: string;
  input: string;
  result: string;
}

export function rowsOf(origin: Origin, { cluster, input, upgrade, rules, findings }: Result): string {
  const key = { capture: origin.capture, cluster_id: cluster.id };
  const count = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length;
  const description = {
    ...origin,
    ...key,
    captured_at: cluster.capturedAt,
    distribution: cluster.distribution,
    version: cluster.version,
    kubernetes_version: cluster.kubernetesVersion,
    platform: cluster.platform,
    target_version: upgrade.targetVersion,
    upgrade_verdict: upgrade.verdict,
    critical_findings: count('critical'),
    warning_findings: count('warning'),
    info_findings: count('info'),
    complete: input.complete,
    layouts: input.layouts,
  };
  return [
    description,
    { ...key, findings: findings.map((finding) => ({ ...finding, remedy: undefined, commands: undefined })) },
    { ...key, rules: rules.map(({ id, area, status, reason, collect }) => ({ id, area, status, reason, collect })) },
  ]
    .map(jsonLine)
    .join('');
}

/** Takes apart what `rowsOf` joined, without decoding it. */
export function linesIn(rows: Buffer): Buffer[] {
  let end = 0;
  return CAPTURE_TABLES.map(() => rows.subarray(end, (end = rows.indexOf('\n', end) + 1)));
}

/** DuckDB refuses half a surrogate pair, and would refuse the whole fleet with it. */
export function jsonLine(row: object): string {
  return `${JSON.stringify(row).replace(/\\(\\|ud[89a-f]..)/g, (escape) => (escape === '\\\\' ? escape : '\ufffd'))}\n`;
}
