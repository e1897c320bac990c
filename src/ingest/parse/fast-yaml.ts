/**
 * Turns the small, regular part of YAML that Kubernetes writes (block mappings and sequences, and scalars) straight
 * into JSON text, with no tree in between. It declines whatever it is not sure of, and the `yaml` package, which is
 * far slower, reads that instead.
 */
import { APOSTROPHE, COLON, DECLINED, decline, NEWLINE, QUOTE, ScalarTranscoder, SPACE } from './yaml-scalars.js';

/** Where a value lies in the JSON. */
export interface Span {
  start: number;
  end: number;
}

const OUTLINED_KEYS = ['apiVersion', 'kind', 'metadata', 'spec', 'status', 'items', 'Items'] as const;

/** The document's own mapping, or one that is among its `items`. */
export interface Outline extends Span {
  members: Partial<Record<(typeof OUTLINED_KEYS)[number], Span>>;
  /** One for each item that is a mapping. */
  items: Outline[];
}

export interface Transcoded {
  /** Valid until the next call. */
  json: Buffer;
  outline: Outline;
}

const [COMMA, DASH, BAR, OPEN_MAP, CLOSE_MAP, OPEN_LIST, CLOSE_LIST] = [0x2c, 0x2d, 0x7c, 0x7b, 0x7d, 0x5b, 0x5d];
const END = -1;
const NO_KEY = -1;
const LONGEST_KEY = 1000;

/** `a:` and its line break, three bytes, become `"a":null,`. */
const MOST_GROWTH = 3;
let scratch = Buffer.alloc(0);

/** Hashes of the keys of the open mappings. Two that are equal in one mapping are taken for a duplicate. */
const keyHashes = new Int32Array(2 ** 13);

/**
 * Returns undefined to decline.
 * `metadata.managedFields`, a quarter of a recent dump, is passed over unread and left out.
 */
export function transcode(yaml: Buffer, maxDepth: number): Transcoded | undefined {
  if (yaml.at(-1) !== NEWLINE) return undefined;
  if (scratch.length < yaml.length * MOST_GROWTH + 8)
    scratch = Buffer.allocUnsafeSlow(yaml.length * MOST_GROWTH * 2 + 8);
  try {
    return new Transcoder(yaml, scratch).document(maxDepth);
  } catch (error) {
    if (error === DECLINED || error instanceof RangeError) return undefined;
    throw error;
  }
}

class Transcoder extends ScalarTranscoder {
  /** The column at which the current line's content starts, or END. */
  #indent = 0;
  /** How many more levels may open. */
  #room = 0;
  #openKeys = 0;

  document(maxDepth: number): Transcoded {
    // An empty collection, which is written as a scalar, takes the last level.
    this.#room = maxDepth - 1;
    this.#startLine(this.yaml.toString('latin1', 0, 4) === '---\n' ? 4 : 0);
    if (this.yaml[this.at - 1] === SPACE) decline();
    const outline: Outline = { start: 0, end: 0, members: {}, items: [] };
    if (this.#atItem()) this.#sequence();
    else if (!this.#mappingOrScalar(END, false, outline)) decline();
    return this.#indent === END ? { json: this.json.subarray(0, this.end), outline } : decline();
  }

  /** Moves to the content of the first line from `start` on that has any. */
  #startLine(start: number): void {
    const line = start + this.run(NEWLINE, start);
    const spaces = this.run(SPACE, line);
    this.at = line + spaces;
    this.#indent = line < this.yaml.length ? spaces : END;
  }

  #atItem(): boolean {
    return this.yaml[this.at] === DASH && this.yaml[this.at + 1] === SPACE;
  }

  /** Whether the current line belongs to the value of a key at column `indent`. */
  #isInValue(indent: number): boolean {
    return this.#indent > indent || (this.#indent === indent && this.#atItem());
  }

  #sequence(outlines?: Outline[]): void {
    const indent = this.#indent;
    if (this.#room-- <= 0) decline();
    this.put(OPEN_LIST);
    while (this.#indent === indent && this.#atItem()) {
      this.at += 2;
      this.#indent += 2;
      const outline = outlines && { start: this.end, end: 0, members: {}, items: [] };
      if (this.#atItem()) this.#sequence();
      else if (this.#mappingOrScalar(indent, false, outline) && outline) outlines.push(outline);
      this.put(COMMA);
    }
    this.#close(indent, CLOSE_LIST);
  }

  /** Only the end of its first line tells which of the two an item is. Says whether it was a mapping. */
  #mappingOrScalar(parent: number, isMetadata: boolean, outline?: Outline): boolean {
    const { at, end } = this;
    this.put(OPEN_MAP);
    const key = this.yaml[at] === BAR ? NO_KEY : this.#key();
    if (key !== NO_KEY) {
      this.#mapping(key, isMetadata, outline);
      return true;
    }
    this.at = at;
    this.end = end;
    this.#scalar(parent);
    return false;
  }

  /** Goes on from the first key, which was written from `firstKey` on. */
  #mapping(firstKey: number, isMetadata: boolean, outline?: Outline): void {
    const indent = this.#indent;
    const outerKeys = this.#openKeys;
    if (this.#room-- <= 0) decline();
    for (let key = firstKey; ; key = this.#key()) {
      if (key === NO_KEY) decline();
      this.#remember(key, outerKeys);
      if (isMetadata && this.#isKey('managedFields', key)) this.#omit(key, indent);
      else this.#member(key, indent, outline);
      if (this.#indent !== indent) break;
    }
    this.#openKeys = outerKeys;
    this.#close(indent, CLOSE_MAP);
    if (outline) outline.end = this.end;
  }

  #close(indent: number, bracket: number): void {
    if (this.#indent > indent) decline();
    if (this.json[this.end - 1] === COMMA) this.end--;
    this.put(bracket);
    this.#room++;
  }

  /** Writes a key, takes its colon, and returns where it starts in the JSON. */
  #key(): number {
    const { yaml, at, end: start } = this;
    if (yaml[at] === QUOTE || yaml[at] === APOSTROPHE) {
      if (!this.quoted(1) || yaml[this.at] !== COLON) return NO_KEY;
    } else {
      this.put(QUOTE);
      if (!this.plainLine()) return NO_KEY;
      if (!this.closePlain(start)) decline();
    }
    if (this.at++ - at > LONGEST_KEY) decline();
    return start;
  }

  #remember(key: number, outerKeys: number): void {
    const { json, end } = this;
    let hash = 0;
    for (let at = key; at < end; at++) hash = Math.imul(hash ^ (json[at] as number), 0x01000193);
    for (let index = outerKeys; index < this.#openKeys; index++) if (keyHashes[index] === hash) decline();
    if (this.#openKeys === keyHashes.length) decline();
    keyHashes[this.#openKeys++] = hash;
  }

  /** Whether the key just written, from `key` on, is `name`. */
  #isKey(name: string, key: number): boolean {
    return this.wrote(name, key, 1);
  }

  /** Writes the value of the key at column `indent`. */
  #member(key: number, indent: number, outline?: Outline): void {
    const isMetadata = this.#isKey('metadata', key);
    const name = outline && OUTLINED_KEYS.find((each) => this.#isKey(each, key));
    const items = name === 'items' && outline?.start === 0 ? outline.items : undefined;
    this.put(COLON);
    const start = this.end;
    const separator = this.yaml[this.at++];
    if (separator === SPACE) this.#scalar(indent);
    else if (separator !== NEWLINE) decline();
    else {
      this.#startLine(this.at);
      if (!this.#isInValue(indent)) this.putText('null');
      else if (this.#atItem()) this.#sequence(items);
      else if (!this.#mappingOrScalar(indent, isMetadata)) decline();
    }
    if (name) outline.members[name] = { start, end: this.end };
    this.put(COMMA);
  }

  #omit(key: number, indent: number): void {
    if (this.yaml[this.at] !== NEWLINE) decline();
    this.end = key;
    do {
      let at = this.at;
      while (this.yaml[at] !== NEWLINE) at++;
      this.#startLine(at + 1);
    } while (this.#isInValue(indent));
  }

  /** Writes a scalar, or an empty collection, whose further lines must be indented more than `parent`. */
  #scalar(parent: number): void {
    const first = this.yaml[this.at];
    if (first === BAR) this.block(parent);
    else if (first === QUOTE || first === APOSTROPHE) {
      this.quoted(Math.max(parent, 0) + 1);
      if (this.yaml[this.at] !== NEWLINE) decline();
    } else return this.#plain(parent);
    this.#startLine(this.at);
  }

  #plain(parent: number): void {
    const start = this.end;
    this.put(QUOTE);
    for (;;) {
      if (this.plainLine()) decline();
      const nextLine = this.at + 1;
      this.#startLine(nextLine);
      if (this.#indent <= parent) break;
      if (this.at - this.#indent !== nextLine) decline();
      this.put(SPACE);
    }
    this.closePlain(start);
  }
}
