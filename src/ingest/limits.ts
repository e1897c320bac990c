/** Bounds on an input, far above what real dumps reach. docs/inputs.md explains each. */
export const DEFAULT_LIMITS = {
  'unpacked-size': 200 * 2 ** 30,
  'compression-ratio': 500,
  entries: 2_000_000,
  'archive-depth': 4,
  'object-size': 32 * 2 ** 20,
  'yaml-depth': 200,
  aliases: 1000,
  'line-length': 2 ** 20,
};

export type Limits = typeof DEFAULT_LIMITS;

/** Says which limit was passed and how to raise it. */
export function pastLimit(what: string, name: keyof Limits, limits: Limits): string {
  return `${what} past the ${name} limit of ${limits[name]}; --limit ${name}=N raises it`;
}
