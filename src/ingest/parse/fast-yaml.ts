/**
 * A reader for the small, regular part of YAML that Kubernetes writes: block mappings and sequences, and scalars.
 * It declines whatever it is not sure of, and the `yaml` package, some twenty times slower, reads that instead.
 */
import type { Json } from '../../model/result.js';
import { blockScalar, DECLINED, decline, plainScalar, quotedScalar } from './yaml-scalars.js';

const NEWLINE = 0x0a;
const SPACE = 0x20;
const DOUBLE_QUOTE = 0x22;
const SINGLE_QUOTE = 0x27;
const DASH = 0x2d;
const COLON = 0x3a;
const BAR = 0x7c;
const END = -1;

const SINGLE_QUOTED = /'[^']*(?:''[^']*)*'/y;
const DOUBLE_QUOTED = /"[^"\\]*(?:\\[^][^"\\]*)*"/y;

/** Plain keys that were met before, by a hash of their text. Reusing them halves the time to build a mapping. */
const knownKeys = Array.from({ length: 2 ** 13 }, () => '');

/**
 * Returns undefined to decline.
 * `metadata.managedFields`, a quarter of a recent dump, is passed over unread and left out.
 */
export function readFastYaml(source: string, maxDepth: number): Json | undefined {
  const text = source.includes('\r') ? source.replaceAll('\r\n', '\n') : source;
  if (!text.endsWith('\n') || text.includes('\t') || text.includes('\r')) return undefined;
  try {
    return new Reader(text, maxDepth).document();
  } catch (error) {
    if (error === DECLINED || error instanceof RangeError) return undefined;
    throw error;
  }
}

class Reader {
  readonly #text: string;
  /** How many more levels may open. */
  #room: number;
  /** The next character to read. */
  #at = 0;
  /** The column at which the current line's content starts, or END. */
  #indent = 0;

  constructor(text: string, maxDepth: number) {
    this.#text = text;
    this.#room = maxDepth;
  }

  document(): Json {
    this.#startLine(this.#text.startsWith('---\n') ? 4 : 0);
    if (this.#indent !== 0) decline();
    const value = this.#collection();
    return this.#at === this.#text.length ? value : decline();
  }

  /** Moves to the content of the first line from `start` on that has any. */
  #startLine(start: number): void {
    const text = this.#text;
    let line = start;
    while (line < text.length && text.charCodeAt(line) === NEWLINE) line++;
    let at = line;
    if (line < text.length) while (text.charCodeAt(at) === SPACE) at++;
    this.#at = at;
    this.#indent = line < text.length ? at - line : END;
  }

  #atItem(): boolean {
    return this.#text.charCodeAt(this.#at) === DASH && this.#text.charCodeAt(this.#at + 1) === SPACE;
  }

  #collection(firstKey?: string, name?: string): Json {
    if (this.#room-- === 0) decline();
    const value = firstKey === undefined && this.#atItem() ? this.#sequence() : this.#mapping(firstKey, name);
    this.#room++;
    return value;
  }

  #sequence(): Json[] {
    const indent = this.#indent;
    const items: Json[] = [];
    while (this.#indent === indent && this.#atItem()) {
      this.#at += 2;
      this.#indent += 2;
      if (this.#atItem()) items.push(this.#collection());
      else {
        const key = this.#key();
        items.push(key === undefined ? this.#scalar(indent) : this.#collection(key));
      }
    }
    return this.#indent > indent ? decline() : items;
  }

  /** `name` is the key that the mapping is the value of. */
  #mapping(firstKey: string | undefined, name: string | undefined): Json {
    const indent = this.#indent;
    const mapping: Record<string, Json> = {};
    let greatest = '';
    for (let key = firstKey ?? this.#key(); ; key = this.#key()) {
      if (key === undefined) return decline();
      // Keys mostly come in order, and then none can be a duplicate.
      if (key > greatest) greatest = key;
      else if (Object.hasOwn(mapping, key)) decline();
      if (key === 'managedFields' && name === 'metadata') this.#skipValue(indent);
      else mapping[key] = this.#value(indent, key);
      if (this.#indent !== indent) return this.#indent > indent ? decline() : mapping;
    }
  }

  /** Reads a key and its colon. If the line holds no key, returns undefined and stays put. */
  #key(): string | undefined {
    const text = this.#text;
    const start = this.#at;
    const quoted = this.#quoted();
    let end = start + (quoted?.length ?? 0);
    let hash = 0;
    for (; ; end++) {
      const code = text.charCodeAt(end);
      if (code === COLON && isBreakOrSpace(text.charCodeAt(end + 1))) break;
      if (code === NEWLINE || quoted) return undefined;
      hash = (hash * 31 + code) & (knownKeys.length - 1);
    }
    this.#at = end + 1;
    if (quoted) return quoted.includes('\n') ? decline() : checkedKey(quotedScalar(quoted, 0));
    const known = knownKeys[hash];
    if (known && known.length === end - start && text.startsWith(known, start)) return known;
    return (knownKeys[hash] = checkedKey(plainScalar(text.slice(start, end))));
  }

  /** Reads what follows the colon of a key at column `indent`. */
  #value(indent: number, key: string): Json {
    if (this.#text.charCodeAt(this.#at++) === SPACE) return this.#scalar(indent);
    this.#startLine(this.#at);
    return this.#isInValue(indent) ? this.#collection(undefined, key) : null;
  }

  #skipValue(indent: number): void {
    if (this.#text.charCodeAt(this.#at) !== NEWLINE) decline();
    do this.#startLine(this.#text.indexOf('\n', this.#at) + 1);
    while (this.#isInValue(indent));
  }

  /** Whether the current line belongs to the value of a key at column `indent`. */
  #isInValue(indent: number): boolean {
    return this.#indent > indent || (this.#indent === indent && this.#atItem());
  }

  /** Reads a scalar, or an empty collection, whose further lines must be indented more than `parent`. */
  #scalar(parent: number): Json {
    const text = this.#text;
    const start = this.#at;
    const quoted = this.#quoted();
    if (quoted) {
      const end = start + quoted.length;
      if (text.charCodeAt(end) !== NEWLINE) decline();
      this.#startLine(end + 1);
      return quotedScalar(quoted, parent + 1);
    }
    let end = text.indexOf('\n', start);
    let plain = text.slice(start, end);
    if (text.charCodeAt(start) === BAR) {
      const block = blockScalar(plain, text, end + 1, parent);
      this.#startLine(block.end);
      return block.value;
    }
    this.#startLine(end + 1);
    if (this.#indent <= parent && plain.length === 2) {
      if (plain === '{}') return this.#room > 0 ? {} : decline();
      if (plain === '[]') return this.#room > 0 ? [] : decline();
    }
    for (let line = plain; this.#indent > parent; plain += ` ${line}`) {
      if (this.#at - this.#indent !== end + 1 || line === '' || line.endsWith(' ')) decline();
      end = text.indexOf('\n', this.#at);
      line = text.slice(this.#at, end);
      this.#startLine(end + 1);
    }
    return plainScalar(plain);
  }

  /** The quoted scalar that starts here, with its quotes. */
  #quoted(): string | undefined {
    const first = this.#text.charCodeAt(this.#at);
    if (first !== DOUBLE_QUOTE && first !== SINGLE_QUOTE) return undefined;
    const pattern = first === DOUBLE_QUOTE ? DOUBLE_QUOTED : SINGLE_QUOTED;
    pattern.lastIndex = this.#at;
    return pattern.test(this.#text) ? this.#text.slice(this.#at, pattern.lastIndex) : decline();
  }
}

function isBreakOrSpace(code: number): boolean {
  return code === SPACE || code === NEWLINE;
}

/** Returns the engine's one shared copy of the key: a slice would keep the whole text alive, and be slow to use. */
function checkedKey(key: Json): string {
  if (typeof key !== 'string' || key.length > 250 || key === '<<' || key === '__proto__') decline();
  return Object.keys({ [key]: null })[0] ?? key;
}
