import { LAYOUTS, matchEnd, type Placement, placeIn } from '../layouts/index.js';
import type { Layout } from '../layouts/layout.js';

/** The layout of each dump in an input, by the path of its root: `''`, or one that ends in a slash. */
export type Roots = Map<string, Layout>;

export function findRoots(paths: string[]): Roots {
  const rootsMarkedBy = (marker: RegExp): Set<string> =>
    new Set(paths.flatMap((path) => matchEnd(marker, path)?.root ?? []));
  const roots: Roots = new Map();
  for (const layout of LAYOUTS) {
    const [first = [], ...others] = layout.markers.map(rootsMarkedBy);
    for (const root of first) {
      if (!roots.has(root) && others.every((marked) => marked.has(root))) roots.set(root, layout);
    }
  }
  return roots;
}

export interface Location {
  /** The layouts of the dumps that the file is in. None for a loose file. */
  within: Layout[];
  /** Its role in one of them, if it has any. */
  placement: Placement | undefined;
}

export function locate(path: string, roots: Roots): Location {
  const within: Layout[] = [];
  for (let end = 0; end >= 0; end = path.indexOf('/', end) + 1 || -1) {
    const layout = roots.get(path.slice(0, end));
    if (layout) within.push(layout);
  }
  const placement = within
    .map((layout) => placeIn(layout, path))
    .find((found) => found && roots.get(found.root) === found.layout);
  return { within, placement };
}
