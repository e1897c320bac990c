import type { Loader } from '../db/loader.js';
import { causeOf, InputError } from '../model/errors.js';
import type { Problem } from '../model/result.js';
import { decode, decodeChunks } from '../model/text.js';
import { DATA_SOURCES } from './data/index.js';
import type { DataSource } from './data/source.js';
import { isForeign, isNote, isSkipped, plainPath } from './layouts/index.js';
import type { FileRecord, Ledger } from './ledger.js';
import { type Limits, pastLimit } from './limits.js';
import { type Piece, piecesOf } from './parse/pieces.js';
import type { ParserPool } from './parse/pool.js';
import type { PlainFile, Visitor } from './unpack/unpacker.js';

const OBJECT_FILE_NAME = /\.(ya?ml|json)(\.\d+)?$/i;
const OBJECT_TEXT = /^(- )?apiVersion:|^\s*[{[][^]*"(apiVersion|items)"\s*:/m;

export interface ReaderContext {
  loader: Loader;
  pool: ParserPool;
  limits: Limits;
  signal?: AbortSignal;
}

/** Sends each file of one input to what can read it, and keeps the ledger. */
export class FileReader implements Visitor {
  readonly #ledger: Ledger;
  readonly #context: ReaderContext;

  constructor(ledger: Ledger, context: ReaderContext) {
    this.#ledger = ledger;
    this.#context = context;
  }

  wants(path: string): boolean {
    if (isForeign(path)) return false;
    this.#ledger.paths.push(plainPath(path));
    return !isSkipped(path) || claimantOf(path) !== undefined;
  }

  link(path: string): void {
    const fault = 'it is a link, and links are not followed';
    if (OBJECT_FILE_NAME.test(path))
      this.#ledger.files.push({ path, held: [], listed: [], fault, looksLikeObjects: false });
  }

  lost(problem: Problem, prefix: string): void {
    this.#ledger.losses.push({ ...problem, prefix });
  }

  async file(file: PlainFile): Promise<void> {
    const { path, isInput } = file;
    const claimant = claimantOf(path);
    if (claimant) return this.#readData(file, claimant);
    if (!isInput && isNote(path)) return this.#readNote(file);
    const head = decode(file.head);
    const looksLikeObjects = OBJECT_TEXT.test(head);
    const source = looksLikeObjects ? undefined : DATA_SOURCES.find(({ looksLike }) => looksLike?.test(head));
    if (source) return this.#readData(file, source);
    if (head.includes('\0') && !looksLikeObjects && !OBJECT_FILE_NAME.test(plainPath(path))) return;
    if (looksLikeObjects || isInput || OBJECT_FILE_NAME.test(plainPath(path)))
      return this.#readObjects(file, looksLikeObjects);
    // A nested archive that is corrupt from its first bytes shows no head, only an error.
    if (head === '')
      await this.#text(file).catch((error) => this.lost({ path, message: this.#faultOf(error) }, `${path}/`));
  }

  async #readObjects({ path, head, chunks }: PlainFile, looksLikeObjects: boolean): Promise<void> {
    const { loader, pool, limits } = this.#context;
    const record: FileRecord = { path, held: [], listed: [], looksLikeObjects };
    this.#ledger.files.push(record);
    const pieces = piecesOf(decodeChunks(head, chunks), limits)[Symbol.asyncIterator]();
    const nextPiece = (): Promise<Piece | undefined> =>
      pieces.next().then(
        (next) => (next.done ? undefined : next.value),
        (error) => void (record.fault = this.#faultOf(error)),
      );
    for (let piece = await nextPiece(); piece; piece = await nextPiece()) {
      if (piece.ending === 'end' && /^[\s-]*$/.test(decode(head))) record.fault = 'it is empty';
      await pool.parse(path, piece, async ({ rows, held, listed, fault }) => {
        record.held.push(...held);
        record.listed.push(...listed);
        record.fault ??= fault;
        await loader.appendObjects(rows);
      });
    }
  }

  async #readData(file: PlainFile, { covers, read }: DataSource): Promise<void> {
    const { path, chunks } = file;
    const { loader, limits } = this.#context;
    const record: Ledger['data'][number] = { covers, path };
    this.#ledger.data.push(record);
    const rows = await read({ path: plainPath(path), chunks, text: () => this.#text(file), limits }).catch((error) => {
      record.fault = this.#faultOf(error);
      return {};
    });
    for (const row of Object.values(rows).flat()) row.source_path = path;
    await loader.append(rows);
  }

  async #readNote(file: PlainFile): Promise<void> {
    try {
      this.#ledger.notes.set(plainPath(file.path), await this.#text(file));
    } catch (error) {
      this.#ledger.problems.push({ path: file.path, message: this.#faultOf(error) });
    }
  }

  async #text({ head, chunks }: PlainFile): Promise<string> {
    const { limits } = this.#context;
    let whole = '';
    for await (const text of decodeChunks(head, chunks)) {
      whole += text;
      if (whole.length > limits['object-size']) throw new Error(pastLimit('its size is', 'object-size', limits));
    }
    return whole;
  }

  /** What went wrong with one file. An error that ends the whole run is thrown on. */
  #faultOf(error: unknown): string {
    this.#context.signal?.throwIfAborted();
    if (error instanceof InputError) throw error;
    return `it cannot be read to its end: ${causeOf(error)}`;
  }
}

function claimantOf(path: string): DataSource | undefined {
  return DATA_SOURCES.find(({ claims }) => claims?.(plainPath(path)));
}
