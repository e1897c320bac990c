import { LAYOUTS, matchEnd } from './layouts/index.js';
import type { Layout } from './layouts/layout.js';

/** The layout of each dump among the paths, by the path of its root: `''`, or one that ends in a slash. */
export function findRoots(paths: string[]): Map<string, Layout> {
  const roots = new Map<string, Layout>();
  for (const layout of LAYOUTS) {
    const [first = [], ...others] = layout.markers.map(
      (marker) => new Set(paths.map((path) => matchEnd(marker, path)?.root)),
    );
    for (const root of first) {
      if (root !== undefined && !roots.has(root) && others.every((marked) => marked.has(root))) roots.set(root, layout);
    }
  }
  return roots;
}
