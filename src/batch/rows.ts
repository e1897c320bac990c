/** What the fleet tables hold of a result. It is stored ready, as a whole result is far more to read. */
import { gzipSync } from 'node:zlib';
import { jsonText } from '../common/json.js';
import type { Result, Severity } from '../model/result.js';

/** A capture's rows are one line of JSON for each of these tables, in this order. sql/tables reads them. */
export const CAPTURE_TABLES = ['clusters', 'findings', 'rule_outcomes'] as const;

export interface Origin {
  capture: string;
  input: string;
  roots?: string[];
  result: string;
}

/** The lines of a capture. Each is gzipped by itself, so a table's lines join into one gzip file with no unpacking. */
export interface PackedLines {
  members: Buffer[];
  /** In bytes, unpacked. */
  longest: number;
}

interface Header {
  sizes: number[];
  longest: number;
}

/** A header line of JSON, and then the members. */
export function rowsOf(origin: Origin, result: Result): Buffer {
  const lines = linesOf(origin, result).map((line) => Buffer.from(line));
  const members = lines.map((line) => gzipSync(line));
  const header: Header = {
    sizes: members.map(({ length }) => length),
    longest: Math.max(...lines.map(({ length }) => length)),
  };
  return Buffer.concat([Buffer.from(jsonLine(header)), ...members]);
}

export function linesIn(rows: Buffer): PackedLines {
  let end = rows.indexOf('\n') + 1;
  const { sizes, longest } = JSON.parse(rows.toString('utf8', 0, end)) as Header;
  return { members: sizes.map((size) => rows.subarray(end, (end += size))), longest };
}

function linesOf(origin: Origin, { cluster, input, upgrade, rules, findings }: Result): string[] {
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
    upgrade_prerequisites: upgrade.plan?.hops.flatMap(({ to, prerequisites }) =>
      prerequisites.map(({ id, title, state }) => ({ release: to, id, title, state })),
    ),
    support_ends_on: upgrade.plan?.support.endsOn,
    upgrade_known_risks: upgrade.knownRisks?.map(({ name, applies, url, to }) => ({ name, applies, url, release: to })),
    upgrade_risks_not_evaluated: upgrade.riskCheck?.notEvaluated,
    critical_findings: count('critical'),
    warning_findings: count('warning'),
    info_findings: count('info'),
    complete: input.complete,
    layouts: input.layouts,
    problems: input.problems,
  };
  return [
    description,
    { ...key, findings: findings.map((finding) => ({ ...finding, remedy: undefined, commands: undefined })) },
    { ...key, rules: rules.map(({ id, area, status, reason, collect }) => ({ id, area, status, reason, collect })) },
  ].map(jsonLine);
}

export function jsonLine(row: object): string {
  return `${jsonText(row)}\n`;
}
