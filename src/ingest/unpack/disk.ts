import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { addAbortSignal, type Readable } from 'node:stream';
import { causeOf, InputError } from '../../common/errors.js';
import { joinParts, type Whole } from '../../common/split-files.js';
import { compareText } from '../../common/text.js';
import { walk } from '../../common/walk.js';
import type { Chunks, Entry } from './chunks.js';

/** An entry that lies on disk or comes from standard input. */
export interface StoredEntry extends Entry {
  /** Null for a pipe. */
  size: number | null;
  /** The user named it, rather than its folder. */
  isInput: boolean;
}

/** The files behind each input that the user gave. The parts of a split file count as one. */
export async function storedEntries(
  inputs: readonly string[],
  signal?: AbortSignal,
): Promise<Map<string, StoredEntry[]>> {
  const lists = new Map<string, StoredEntry[]>();
  for (const input of inputs) {
    try {
      const entries = await entriesOf(input, signal);
      lists.set(entries[0]?.isInput ? join(dirname(input), entries[0].path) : input, entries);
    } catch (error) {
      const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
      throw new InputError(missing ? `${input} does not exist` : `cannot read ${input}: ${causeOf(error)}`);
    }
  }
  return lists;
}

async function entriesOf(input: string, signal?: AbortSignal): Promise<StoredEntry[]> {
  const pipe = (path: string, open: () => Readable): StoredEntry[] => [
    // A pipe can stay silent for ever, so the signal must end the read itself.
    { path, size: null, isInput: true, open: () => (signal ? addAbortSignal(signal, open()) : open()) },
  ];
  if (input === '-') return pipe('stdin', () => process.stdin);
  const info = await stat(input);
  if (info.isDirectory()) return folderEntries(input);
  if (!info.isFile()) return pipe(basename(input), () => createReadStream(input));
  const name = basename(input);
  const isPart = joinParts([name])[0]?.name !== name;
  const wholes = joinParts(isPart ? await readdir(dirname(input)) : [name]).filter(({ parts }) => parts.includes(name));
  return Promise.all(wholes.map((whole) => fileEntry(dirname(input), whole, true)));
}

async function folderEntries(folder: string): Promise<StoredEntry[]> {
  const found = walk(folder);
  const pathsWhere = (test: 'isFile' | 'isSymbolicLink'): string[] =>
    found.filter(({ entry }) => entry[test]()).map(({ path }) => path);
  const files = await Promise.all(joinParts(pathsWhere('isFile')).map((whole) => fileEntry(folder, whole, false)));
  const links = pathsWhere('isSymbolicLink').map((path) => ({ path, size: 0, isInput: false }));
  return [...files, ...links].sort((a, b) => compareText(a.path, b.path));
}

async function fileEntry(folder: string, whole: Whole, isInput: boolean): Promise<StoredEntry> {
  const readable = whole.parts.slice(0, whole.gapAt).map((part) => join(folder, part));
  const sizes = await Promise.all(readable.map(async (path) => (await stat(path)).size));
  const size = sizes.reduce((sum, each) => sum + each, 0);
  async function* open(): Chunks {
    // Most log files in a dump are empty, and not worth opening.
    for (const path of size > 0 ? readable : []) {
      yield* createReadStream(path, { highWaterMark: Math.min(size, 2 ** 20) }) as Chunks;
    }
    if (whole.gapAt !== undefined) throw new Error(`the part before ${whole.parts[whole.gapAt]} is missing`);
  }
  return { path: whole.name, size, isInput, open, diskPath: whole.parts.length === 1 ? readable[0] : undefined };
}
