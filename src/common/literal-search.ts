/**
 * Finds any of many fixed texts in bytes, whatever their case, in about the time that one would take. A regular
 * expression of 200 alternatives is several times slower.
 *
 * Wherever a text of 23 bytes lies, it covers a word of 8 bytes that starts at a multiple of 16. So only those words
 * are looked up, among the words of the texts, and few are found. Shorter texts take shorter strides and words.
 */

export const SHORTEST_LITERAL = 4;

/** Sets the bit that tells the cases apart. Some marks become alike too, so a hit is a candidate, not a proof. */
const FOLD = 0x20202020;

const TABLE_BITS = 16;

/** The fastest first. Hundreds of English texts have nearly every common word of 4 bytes between them. */
const SHAPES = [
  { stride: 16, width: 8 },
  { stride: 8, width: 8 },
  { stride: 4, width: 8 },
  { stride: 4, width: 4 },
  { stride: 1, width: 4 },
];

type Shape = (typeof SHAPES)[number];

interface Word<T> {
  /** Folded. */
  literal: Uint8Array;
  /** Where the word is in it. */
  offset: number;
  owner: T;
}

/** The literals of one shape. */
interface Tier<T> {
  /** By a word's hash: 1 if some literal may have it. */
  filter: Uint8Array;
  words: Map<number, Word<T>[]>;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function hashAt(view: DataView, at: number, width: number): number {
  const start = Math.imul(view.getInt32(at, true) | FOLD, 0x9e3779b1);
  return Math.imul(start + (view.getInt32(at + width - 4, true) | FOLD), 0x85ebca6b) >>> (32 - TABLE_BITS);
}

function fastestShapeFor(text: string): Shape {
  const shape = SHAPES.find(({ stride, width }) => Buffer.byteLength(text) >= stride + width - 1);
  if (!shape) throw new Error(`"${text}" is too short to search for`);
  return shape;
}

export class LiteralSearch<T> {
  readonly #tiers = new Map<Shape, Tier<T>>();

  constructor(literals: [text: string, owner: T][]) {
    const needed = new Set(literals.map(([text]) => fastestShapeFor(text)));
    for (const [text, owner] of literals) {
      const literal = Buffer.from(text).map((byte) => byte | 0x20);
      // Each shape is a pass over the bytes, and the slowest of one width serves for the others.
      const fastest = fastestShapeFor(text);
      const shape = SHAPES.findLast((each) => needed.has(each) && each.width === fastest.width) ?? fastest;
      const tier: Tier<T> = this.#tiers.get(shape) ?? { filter: new Uint8Array(2 ** TABLE_BITS), words: new Map() };
      this.#tiers.set(shape, tier);
      const view = viewOf(literal);
      // Messages start alike and differ at their ends.
      for (let offset = literal.length - shape.width, left = shape.stride; left > 0; offset--, left--) {
        const hash = hashAt(view, offset, shape.width);
        const word = { literal, offset, owner };
        tier.filter[hash] = 1;
        if (tier.words.get(hash)?.push(word) === undefined) tier.words.set(hash, [word]);
      }
    }
  }

  /** Calls `found` with where each literal starts, each time that it occurs, in no order. */
  search(bytes: Uint8Array, found: (at: number, owner: T) => void): void {
    const view = viewOf(bytes);
    for (const [{ stride, width }, { filter, words }] of this.#tiers) {
      for (
        let at = nextHit(view, 0, stride, width, filter);
        at >= 0;
        at = nextHit(view, at + stride, stride, width, filter)
      ) {
        for (const { literal, offset, owner } of words.get(hashAt(view, at, width)) ?? []) {
          if (startsAt(bytes, at - offset, literal)) found(at - offset, owner);
        }
      }
    }
  }
}

/** The hot loop, apart so that it is compiled early. -1 if there is none. */
function nextHit(view: DataView, from: number, stride: number, width: number, filter: Uint8Array): number {
  for (let at = from, last = view.byteLength - width; at <= last; at += stride) {
    if (filter[hashAt(view, at, width)] !== 0) return at;
  }
  return -1;
}

function startsAt(bytes: Uint8Array, start: number, literal: Uint8Array): boolean {
  if (start < 0 || start + literal.length > bytes.length) return false;
  let index = 0;
  while (index < literal.length && ((bytes[start + index] ?? 0) | 0x20) === literal[index]) index++;
  return index === literal.length;
}
