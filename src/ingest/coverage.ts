import { type Coverage, type Kind, sameKind } from '../model/kinds.js';

/** What one source says of a kind. Its files together are one source: a folder, or a collector's promise. */
export interface Claim extends Coverage {
  source: string;
}

const keyOf = ({ group, kind, namespace }: Coverage): string => JSON.stringify([group, kind, namespace]);

/** A source is as good as its worst file, and a kind is as well covered as its best source says. */
export function settleCoverage(claims: Claim[], allNamespaces: string[] | undefined): Coverage[] {
  const bySource = keepFirst(claims, ['damaged', 'complete', 'sample'], (claim) => claim.source + keyOf(claim));
  const best = keepFirst(bySource, ['complete', 'damaged', 'sample'], keyOf);
  const complete = new Set(best.filter(({ state }) => state === 'complete').map(keyOf));
  const isWhole = (kind: Kind): boolean =>
    complete.has(keyOf({ ...kind, namespace: null, state: 'complete' })) ||
    (allNamespaces?.every((namespace) => complete.has(keyOf({ ...kind, namespace, state: 'complete' }))) ?? false);

  const kinds = keepFirst(best, ['complete', 'damaged', 'sample'], (row) => keyOf({ ...row, namespace: null }));
  return kinds.flatMap(({ group, kind }): Coverage[] =>
    isWhole({ group, kind })
      ? [{ group, kind, namespace: null, state: 'complete' }]
      : best.filter((row) => sameKind(row, { group, kind })),
  );
}

/** For each key, the row whose state comes first in `order`. */
function keepFirst<T extends Coverage>(rows: T[], order: Coverage['state'][], key: (row: T) => string): T[] {
  const kept = new Map<string, T>();
  for (const row of rows) {
    const rival = kept.get(key(row));
    if (!rival || order.indexOf(row.state) < order.indexOf(rival.state)) kept.set(key(row), row);
  }
  return [...kept.values()];
}
