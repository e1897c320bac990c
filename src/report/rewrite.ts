import { isRecord } from '../common/json.js';
import type { Json, Result } from '../model/result.js';

/** Fields that hold our own words and never a dump's. Any other field, one added later too, is rewritten. */
const OWN_WORDS = new Set(
  `tool cluster.distribution input.layouts timeline.category scopes.rules components collected.kinds expires
  rules.id rules.title rules.why rules.references rules.caution gaps.cause gaps.note status rule area severity change
  fingerprint causedBy at since capturedAt findings.upgrade decidedBy
  upgrade.targetVersion upgrade.verdict upgrade.blockers upgrade.risks upgrade.unchecked upgrade.plan`.split(/\s+/),
);

export interface Rewriter {
  /** `field` is the name of the field that holds the text, or the list that it is in. */
  text(text: string, field: string): string;
  evidence(evidence: Json): Json;
}

/** A copy of the result in which all that may come from a dump has been through the rewriter. */
export function rewrite(result: Result, rewriter: Rewriter): Result {
  const visit = (value: Json, field: string): Json => {
    if (typeof value === 'string') return rewriter.text(value, field);
    if (Array.isArray(value)) return value.map((item) => visit(item, field));
    if (!isRecord(value)) return value;
    const copy = { ...value };
    for (const [key, item] of Object.entries(value)) {
      if (OWN_WORDS.has(key) || OWN_WORDS.has(`${field}.${key}`)) continue;
      copy[key] = key === 'evidence' ? rewriter.evidence(item) : visit(item, key);
    }
    return copy;
  };
  return visit(result as unknown as Json, '') as unknown as Result;
}

/** The same few names fill most of a large result. */
export function memoized(change: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => {
    const changed = known.get(text) ?? change(text);
    known.set(text, changed);
    return changed;
  };
}
