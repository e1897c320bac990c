/** YAML scalars as JSON, for the fast reader. Each method declines a form that Kubernetes does not write. */

export const DECLINED = new Error('not in the subset of YAML that Kubernetes writes');

export function decline(): never {
  throw DECLINED;
}

export const NEWLINE = 0x0a;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const APOSTROPHE = 0x27;
export const COLON = 0x3a;
const HASH = 0x23;
const BACKSLASH = 0x5c;
const LETTER_N = 0x6e;

/** Bytes that plain text cannot simply copy: they end it, may be syntax, or need an escape in JSON. */
const SPECIAL = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte < SPACE || '"#\':\\'.includes(String.fromCharCode(byte))),
);

const INDICATOR = /^(?:$|[ !"#%&'*,>@[\]`{|}\xef]|[-?:](?: |$)|---|\.\.\.)/;
const COMMON_LITERALS = ['true', 'false', '{}', '[]', 'null', '0', '1'];
/** Only numbers that JavaScript would write the same way. */
const NUMBER = /^-?(?:[1-9]\d{0,14}|(?:0|[1-9]\d{0,5})\.\d{0,5}[1-9])$/;
/** All that the core schema may read as other than text, and the merge key. */
const NOT_TEXT =
  /^(?:~|<<|null|true|false|[-+]?(?:\.inf|\.nan|0o[0-7]+|0x[\da-f]+|(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?))$/i;

// biome-ignore format: a table
const ESCAPES: Record<string, string> = {
  '"': '"', '\\': '\\', '/': '/', ' ': ' ', 0: '\0', a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v',
  f: '\f', r: '\r', e: '\x1b', N: '\x85', _: '\xa0', L: '\u2028', P: '\u2029',
};
const CODE_POINT = /^(?:x[\dA-F]{2}|u(?!D[89A-F])[\dA-F]{4}|U000[1-9A-F][\dA-F]{4})/;

/** A cursor in YAML that ends with a line break, and the JSON written so far. Both are UTF-8. */
export class ScalarTranscoder {
  protected readonly yaml: Buffer;
  protected readonly json: Buffer;
  /** The next byte to read. */
  protected at = 0;
  /** The next byte to write. */
  protected end = 0;

  constructor(yaml: Buffer, json: Buffer) {
    this.yaml = yaml;
    this.json = json;
  }

  protected put(byte: number): void {
    this.json[this.end++] = byte;
  }

  protected putText(text: string): void {
    this.end += this.json.write(text, this.end);
  }

  /** Copies text up to the next byte that needs thought, and returns that byte without taking it. */
  #copyOrdinary(): number {
    const { yaml, json } = this;
    let { at, end } = this;
    let byte = yaml[at] as number;
    while (SPECIAL[byte] === 0) {
      json[end++] = byte;
      byte = yaml[++at] as number;
    }
    this.at = at;
    this.end = end;
    return byte;
  }

  /** Copies one byte that is no syntax where it stands. */
  #copy(byte: number): void {
    if (!(byte >= SPACE)) decline();
    if (byte === QUOTE || byte === BACKSLASH) this.put(BACKSLASH);
    this.put(byte);
    this.at++;
  }

  #putBreaks(count: number): void {
    for (let index = 0; index < count; index++) {
      this.put(BACKSLASH);
      this.put(LETTER_N);
    }
  }

  /** How many of `byte` stand in a row from `start`. */
  protected run(byte: number, start: number): number {
    const { yaml } = this;
    let at = start;
    while (at < yaml.length && yaml[at] === byte) at++;
    return at - start;
  }

  /** Copies unquoted text up to the end of the line or the colon of a key, and says whether it was a key. */
  protected plainLine(): boolean {
    for (let byte = this.#copyOrdinary(); byte !== NEWLINE; byte = this.#copyOrdinary()) {
      const next = this.yaml[this.at + 1];
      if (byte === COLON && (next === SPACE || next === NEWLINE)) break;
      if (byte === HASH && this.yaml[this.at - 1] === SPACE) decline();
      this.#copy(byte);
    }
    if (this.yaml[this.at - 1] === SPACE) decline();
    return this.yaml[this.at] === COLON;
  }

  /** Whether what was written after the quote at `start` is `text`, and `more` further bytes. */
  protected wrote(text: string, start: number, more = 0): boolean {
    if (this.end - start - 1 !== text.length + more) return false;
    for (let at = 0; at < text.length; at++) if (this.json[start + 1 + at] !== text.charCodeAt(at)) return false;
    return true;
  }

  /** Closes unquoted text that was written after the quote at `start`. Says whether it is a string. */
  protected closePlain(start: number): boolean {
    if (this.#isSurelyText(start) || !this.#isLiteral(start)) {
      this.put(QUOTE);
      return true;
    }
    const { json } = this;
    this.end--;
    for (let at = start; at < this.end; at++) json[at] = json[at + 1] as number;
    return false;
  }

  /** A word, unless it begins like `true`, `false` or `null` in any case. */
  #isSurelyText(start: number): boolean {
    const length = this.end - start - 1;
    const first = (this.json[start + 1] as number) | 0x20;
    if (length === 0 || first < 0x61 || first > 0x7a) return false;
    const pair = (first << 8) | (this.json[start + 2] as number) | 0x20;
    return length > 5 || !(pair === 0x7472 || pair === 0x6661 || pair === 0x6e75);
  }

  /** Whether it is written the same in JSON, without quotes. */
  #isLiteral(start: number): boolean {
    for (const word of COMMON_LITERALS) if (this.wrote(word, start)) return true;
    const text = this.json.toString('latin1', start + 1, this.end);
    return NUMBER.test(text) || ((INDICATOR.test(text) || NOT_TEXT.test(text)) && decline());
  }

  /** Copies a quoted scalar whose further lines are indented by at least `indent`. Says whether it had only one. */
  protected quoted(indent: number): boolean {
    const { yaml } = this;
    const mark = yaml[this.at++];
    let isOneLine = true;
    this.put(QUOTE);
    for (let byte = this.#copyOrdinary(); ; byte = this.#copyOrdinary()) {
      const isEscape = byte === BACKSLASH && mark === QUOTE;
      if (byte === NEWLINE || (isEscape && yaml[this.at + 1] === NEWLINE)) {
        this.#fold(indent, isEscape);
        isOneLine = false;
      } else if (isEscape) this.#escape();
      else if (byte !== mark) this.#copy(byte);
      else if (yaml[++this.at] === APOSTROPHE && mark === APOSTROPHE) this.#copy(byte);
      else break;
    }
    this.put(QUOTE);
    return isOneLine;
  }

  #fold(indent: number, isEscaped: boolean): void {
    if (isEscaped) this.at++;
    const breaks = this.run(NEWLINE, this.at);
    const spaces = this.run(SPACE, this.at + breaks);
    if (this.yaml[this.at - 1] === SPACE || spaces < indent || (isEscaped && breaks > 1)) decline();
    if (breaks === 1 && !isEscaped) this.put(SPACE);
    this.#putBreaks(breaks - 1);
    this.at += breaks + spaces;
  }

  #escape(): void {
    const letter = String.fromCharCode(this.yaml[this.at + 1] as number);
    if (letter === 'n' || letter === '"') {
      this.put(BACKSLASH);
      this.put(letter.charCodeAt(0));
      this.at += 2;
      return;
    }
    const code = CODE_POINT.exec(this.yaml.toString('latin1', this.at + 1, this.at + 10))?.[0];
    const character = code ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[letter] ?? decline());
    this.putText(JSON.stringify(character).slice(1, -1));
    this.at += 1 + (code ?? letter).length;
  }

  /** Copies a literal block under a collection at column `parent`, and stops at the start of the line after it. */
  protected block(parent: number): void {
    const { yaml } = this;
    const headerEnd = yaml.indexOf(NEWLINE, this.at);
    const header = yaml.toString('latin1', this.at, headerEnd);
    const [, width, chomping] = /^\|([1-9])?([+-])?$/.exec(header) ?? decline();
    let indent = width ? parent + Number(width) : undefined;
    let breaks = 0;
    this.put(QUOTE);
    const start = this.end;
    for (this.at = headerEnd + 1; this.at < yaml.length; this.at++, breaks++) {
      if (yaml[this.at] === NEWLINE) continue;
      const spaces = this.run(SPACE, this.at);
      if (yaml[this.at + spaces] === NEWLINE) decline();
      indent ??= Math.max(spaces, parent + 1);
      if (spaces < indent) break;
      this.#putBreaks(breaks);
      breaks = 0;
      this.at += indent;
      for (let byte = this.#copyOrdinary(); byte !== NEWLINE; byte = this.#copyOrdinary()) this.#copy(byte);
    }
    if (this.end === start) decline();
    this.#putBreaks(chomping === '+' ? breaks : Number(chomping !== '-'));
    this.put(QUOTE);
  }
}
