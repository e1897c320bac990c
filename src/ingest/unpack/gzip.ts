import { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { type Chunks, Fuse } from './chunks.js';

/** Takes a third of the CPU of the default 16 KiB. */
const CHUNK_SIZE = 2 ** 20;

export async function* gunzip(packed: Chunks): Chunks {
  const fuse = new Fuse();
  const source = Readable.from(fuse.guard(packed), { highWaterMark: 1 });
  const stream = source.pipe(createGunzip({ chunkSize: CHUNK_SIZE }));
  try {
    yield* stream as Chunks;
  } catch (error) {
    const buffered = stream.read() as Buffer | null;
    if (buffered) yield buffered;
    fuse.throwIfBlown();
    throw error;
  } finally {
    source.destroy();
  }
  fuse.throwIfBlown();
}
