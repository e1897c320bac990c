import { type Coverage, type Kind, sameKind } from '../model/kinds.js';
import type { Scope } from '../model/result.js';
import type { Evaluation } from './evaluate.js';

/** Where the rules looked that saw whole namespaces, but not all of them. Most rules share one scope. */
export function scopesOf(evaluations: Evaluation[], coverage: Coverage[]): Scope[] {
  const complete = coverage.filter(({ state }) => state === 'complete');
  const scopes = new Map<string, Scope>();
  for (const { rule, outcome, inconclusive } of evaluations) {
    if (inconclusive || outcome.status === 'not_applicable') continue;
    const [first, ...others] = rule.needs.flatMap((kinds) => namespacesWith(kinds, complete) ?? []);
    if (!first) continue;
    const namespaces = [...first].filter((namespace) => others.every((other) => other.has(namespace))).sort();
    const scope = scopes.get(namespaces.join()) ?? { rules: [], namespaces };
    scopes.set(namespaces.join(), scope);
    scope.rules.push(rule.id);
  }
  return [...scopes.values()];
}

/** The namespaces that hold any of the kinds in full, or nothing if the whole cluster does. */
function namespacesWith(kinds: Kind[], complete: Coverage[]): Set<string> | undefined {
  const namespaces = complete.filter((row) => kinds.some((kind) => sameKind(kind, row))).map((row) => row.namespace);
  return namespaces.every((namespace) => namespace !== null) ? new Set(namespaces) : undefined;
}
