/**
 * A reader for the small, regular part of YAML that Kubernetes writes: block mappings and sequences, and scalars.
 * It declines whatever it is not sure of, and the `yaml` package, some twenty times slower, reads that instead.
 */
import type { Json } from '../../model/result.js';
import { blockScalar, decline, DECLINED, plainScalar, quotedScalar } from './yaml-scalars.js';

const NEWLINE = 0x0a;
const SPACE = 0x20;
const DASH = 0x2d;
const COLON = 0x3a;
const END = -1;

// oxlint-disable-next-line no-control-regex
const UNSURE_CHARACTER = /[\0-\t\v-\x1f\x7f-\x9f\u2028\u2029\ufeff]/;
const SINGLE_QUOTED = /'[^']*(?:''[^']*)*'/y;
const DOUBLE_QUOTED = /"[^"\\]*(?:\\[^][^"\\]*)*"/y;

/** Returns undefined to decline. */
export function readFastYaml(source: string, maxDepth: number): Json | undefined {
  const text = source.includes('\r') ? source.replaceAll('\r\n', '\n') : source;
  if (!text.endsWith('\n') || UNSURE_CHARACTER.test(text)) return undefined;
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
    while (at < text.length && text.charCodeAt(at) === SPACE) at++;
    this.#at = at;
    this.#indent = at < text.length ? at - line : END;
  }

  #atItem(): boolean {
    return this.#text.charCodeAt(this.#at) === DASH && this.#text.charCodeAt(this.#at + 1) === SPACE;
  }

  #collection(firstKey?: string): Json {
    if (this.#room-- === 0) decline();
    const value = firstKey === undefined && this.#atItem() ? this.#sequence() : this.#mapping(firstKey);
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

  #mapping(firstKey: string | undefined): Json {
    const indent = this.#indent;
    const mapping: Record<string, Json> = {};
    for (let key = firstKey ?? this.#key(); ; key = this.#key()) {
      // Also declines `__proto__` and its like.
      if (key === undefined || key in mapping) return decline();
      mapping[key] = this.#value(indent);
      if (this.#indent !== indent) return this.#indent > indent ? decline() : mapping;
    }
  }

  /** Reads a key and its colon. If the line holds no key, returns undefined and stays put. */
  #key(): string | undefined {
    const text = this.#text;
    const start = this.#at;
    const quoted = this.#quoted();
    let end = start + (quoted?.length ?? 0);
    for (; ; end++) {
      const code = text.charCodeAt(end);
      if (code === COLON && text.charCodeAt(end + 1) <= SPACE) break;
      if (code === NEWLINE || quoted) return undefined;
    }
    if (end - start > 1000 || quoted?.includes('\n')) decline();
    this.#at = end + 1;
    const key = quoted ? quotedScalar(quoted, 0) : plainScalar(text.slice(start, end));
    return typeof key === 'string' && key !== '<<' ? key : decline();
  }

  /** Reads what follows the colon of a key at column `indent`. */
  #value(indent: number): Json {
    if (this.#text.charCodeAt(this.#at++) === SPACE) return this.#scalar(indent);
    this.#startLine(this.#at);
    return this.#indent > indent || (this.#indent === indent && this.#atItem()) ? this.#collection() : null;
  }

  /** Reads a scalar, or an empty collection, whose further lines must be indented more than `parent`. */
  #scalar(parent: number): Json {
    const text = this.#text;
    const quoted = this.#quoted();
    if (quoted) {
      const end = this.#at + quoted.length;
      if (text.charCodeAt(end) !== NEWLINE) decline();
      this.#startLine(end + 1);
      return quotedScalar(quoted, parent + 1);
    }
    let end = text.indexOf('\n', this.#at);
    let plain = text.slice(this.#at, end);
    if (plain.startsWith('|')) {
      const block = blockScalar(plain, text, end + 1, parent);
      this.#startLine(block.end);
      return block.value;
    }
    this.#startLine(end + 1);
    if (this.#indent <= parent) {
      if (plain === '{}') return this.#room > 0 ? {} : decline();
      if (plain === '[]') return this.#room > 0 ? [] : decline();
    }
    while (this.#indent > parent) {
      if (this.#at - this.#indent !== end + 1 || plain.endsWith(' ') || plain === '') decline();
      end = text.indexOf('\n', this.#at);
      plain += ` ${text.slice(this.#at, end)}`;
      this.#startLine(end + 1);
    }
    return plainScalar(plain);
  }

  /** The quoted scalar that starts here, with its quotes. */
  #quoted(): string | undefined {
    const first = this.#text[this.#at];
    if (first !== '"' && first !== "'") return undefined;
    const pattern = first === '"' ? DOUBLE_QUOTED : SINGLE_QUOTED;
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#text)?.[0] ?? decline();
  }
}
