import * as v from 'valibot';
import type { Finding } from '../../model/result.js';
import { abridge } from '../../model/text.js';
import { groupBy } from '../view/groups.js';
import { type Some, some } from '../view/room.js';

const Blocker = v.object({ node: v.nullable(v.string()), filter: v.string(), detail: v.nullish(v.string(), '') });
const Evidence = v.object({ blockers: v.pipe(v.array(Blocker), v.nonEmpty()), node_count: v.number() });

/** Nodes against the scheduler's filters. Nodes that fail the same filters share a row. */
export interface GridPicture {
  filters: { name: string; details: Some<string> }[];
  rows: Some<{ nodes: string; blocked: boolean[] }>;
  undrawn: number;
}

const MOST_FILTERS = 12;
const MOST_ROWS = 10;
const MOST_DETAILS = 3;

export function gridPicture({ evidence }: Finding): GridPicture | undefined {
  const parsed = 'blockers' in evidence && v.safeParse(Evidence, evidence);
  if (!parsed || !parsed.success) return undefined;
  const { blockers, node_count } = parsed.output;
  const filters = [...groupBy(blockers, ({ filter }) => filter)].slice(0, MOST_FILTERS);
  const named = [...new Set(blockers.flatMap(({ node }) => node ?? []))];
  const blocks = (name: string | null): boolean[] =>
    filters.map(([, own]) => own.some(({ node }) => node === null || node === name));
  const alike = [...groupBy(named, (name) => blocks(name).join()).values()];
  const rows = alike.map((names) => ({ nodes: abridge(names), blocked: blocks(names[0]) }));
  const everywhere = blockers.some(({ node }) => node === null);
  const others = Math.max(0, node_count - named.length);
  if (everywhere && (others > 0 || named.length === 0)) {
    rows.push({ nodes: named.length > 0 ? 'Every other node' : 'Every node', blocked: blocks(null) });
  }
  return {
    filters: filters.map(([name, own]) => ({
      name,
      details: some([...new Set(own.map(({ detail }) => detail))], MOST_DETAILS),
    })),
    rows: some(rows, MOST_ROWS),
    undrawn: everywhere ? 0 : others,
  };
}
