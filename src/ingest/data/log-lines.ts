import { MASK, maskLines } from '../../common/secrets.js';
import { type Chunks, joined } from '../unpack/chunks.js';

const NEWLINE = 0x0a;

/** As much of a line as is kept for people to read. */
const MOST_QUOTED_BYTES = 1000;

/** So much more is searched for credentials: what gives one away, such as the `@` of a URL, may come after the cut. */
const BYTES_AFTER_CUT = 3000;

/** Consecutive lines from `Lines.toMask` as they are stored: masked first, and then cut. */
export function storedLines(lines: string[], bytes = MOST_QUOTED_BYTES): string[] {
  return maskLines(lines, (line) => Buffer.from(line).toString('utf8', 0, bytes).trimEnd());
}

/** A run of whole lines of a log. Searching many lines at once is several times faster than taking each in turn. */
export class Lines {
  readonly bytes: Buffer;
  /** Where each line starts, and then where the last one ends. */
  readonly #offsets = [0];
  /** The number in the file of the first line, from 1. */
  readonly first: number;
  /** The first line was longer than the limit, and lost its end. No other line can be that long. */
  readonly isCut: boolean;

  constructor(bytes: Buffer, first: number, isCut: boolean) {
    this.bytes = bytes;
    this.first = first;
    this.isCut = isCut;
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, end + 1)) this.#offsets.push(end + 1);
  }

  get last(): number {
    return this.first + this.#offsets.length - 2;
  }

  /** The start of the line with this number. It is not masked. */
  quote(number: number, bytes = MOST_QUOTED_BYTES): string {
    const [start = 0, next = 0] = this.#offsets.slice(number - this.first, number - this.first + 2);
    return this.bytes.toString('utf8', start, Math.min(next, start + bytes)).trimEnd();
  }

  /** Enough of the line for `storedLines`. */
  toMask(number: number, bytes = MOST_QUOTED_BYTES): string {
    const line = this.quote(number, bytes + BYTES_AFTER_CUT);
    if (!this.isCut || number !== this.first) return line;
    // The rest of the last word was never seen, so it may be half of an address or of a token.
    const at = Math.max(line.lastIndexOf(' '), line.lastIndexOf('",')) + 1;
    const isAtLimit = (this.#offsets[1] ?? 0) <= bytes + BYTES_AFTER_CUT;
    return isAtLimit && /[^a-z]/.test(line.slice(at)) ? line.slice(0, at) + MASK : line;
  }

  /** Where the line with this number starts in `bytes`. */
  startOf(number: number): number {
    return this.#offsets[number - this.first] ?? this.bytes.length;
  }

  /** The number of the line that holds this byte, or of the last line. */
  numberAt(at: number): number {
    let [low, high] = [this.first, this.last];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.startOf(middle) <= at) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Whole lines, with no line break after the last. */
  slice(first: number, last: number): Buffer {
    return this.bytes.subarray(this.startOf(first), this.startOf(last + 1) - 1);
  }
}

/** Regroups a stream into whole lines, each cut to `limit` bytes, so that memory is bounded whatever it holds. */
export async function* linesOf(chunks: Chunks, limit: number): AsyncIterable<Lines> {
  let open: Buffer[] = [];
  let openLength = 0;
  let first = 1;
  const extend = (part: Buffer): void => {
    if (openLength < limit && part.length > 0) open.push(part.subarray(0, limit - openLength));
    openLength += part.length;
  };
  const close = (rest: Buffer): Lines => {
    const lines = new Lines(joined([...open, rest]), first, openLength > limit);
    [open, openLength, first] = [[], 0, lines.last + 1];
    return lines;
  };

  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += limit) {
      const window = chunk.subarray(start, start + limit);
      const wholeEnd = window.lastIndexOf(NEWLINE) + 1;
      if (wholeEnd > 0 && openLength === 0) yield close(window.subarray(0, wholeEnd));
      else if (wholeEnd > 0) {
        const firstEnd = window.indexOf(NEWLINE);
        extend(window.subarray(0, firstEnd));
        yield close(window.subarray(firstEnd, wholeEnd));
      }
      extend(window.subarray(wholeEnd));
    }
  }
  if (openLength > 0) yield close(Buffer.of(NEWLINE));
}
