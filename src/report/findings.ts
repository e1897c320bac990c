import { type Finding, type Result, SEVERITIES, type Severity } from '../model/result.js';

/** The findings that `--fail-on` counts: this severe or worse, not waived and, beside a baseline, new. */
export function failing({ findings }: Result, threshold: Severity): Finding[] {
  return findings.filter(
    ({ severity, waived, change }) =>
      SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold) && !waived && change !== 'unchanged',
  );
}

/** The namespaces that a finding is about. */
export function namespacesOf({ subject, related }: Pick<Finding, 'subject' | 'related'>): string[] {
  const namespaces = new Set<string>();
  for (const { kind, namespace, name } of [subject, ...related]) {
    if (namespace || kind === 'Namespace') namespaces.add(namespace ?? name);
  }
  return [...namespaces];
}
