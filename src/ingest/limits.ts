import { InputError } from '../model/errors.js';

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

/** A small file of repeated text can pass any ratio and still do no harm. */
const HARMLESS_BYTES = 256 * 2 ** 20;

/** Counts the bytes into and out of decompression, and refuses a bomb. */
export class Expansion {
  packed = 0;
  #unpacked = 0;
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  add(path: string, unpackedBytes: number): void {
    this.#unpacked += unpackedBytes;
    if (this.#unpacked > this.#limits['unpacked-size']) {
      throw new InputError(pastLimit(`${path} unpacks`, 'unpacked-size', this.#limits));
    }
    if (this.#unpacked > HARMLESS_BYTES && this.#unpacked > this.packed * this.#limits['compression-ratio']) {
      throw new InputError(
        pastLimit(`${path} looks like a decompression bomb: it expands`, 'compression-ratio', this.#limits),
      );
    }
  }
}
