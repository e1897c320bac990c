import { Readable } from 'node:stream';
import { extract } from 'tar-stream';
import { type Chunks, counting, type Entry, Fuse } from './chunks.js';

const BLOCK = 512;

export async function* tarEntries(chunks: Chunks): AsyncIterable<Entry> {
  const fuse = new Fuse();
  let length = 0;
  let endOfEntries = 0;
  const source = Readable.from(fuse.guard(counting(chunks, (bytes) => (length += bytes))), { highWaterMark: 2 });
  const archive = extract();
  source.pipe(archive as unknown as NodeJS.WritableStream);
  try {
    for await (const entry of archive) {
      const { name: path, type, size } = entry.header;
      endOfEntries = entry.offset + BLOCK + Math.ceil(size / BLOCK) * BLOCK;
      // Leaving a loop over the entry would destroy the archive, so readers get an iterator that cannot be closed.
      const iterator = (entry as Chunks)[Symbol.asyncIterator]();
      const content: Chunks = { [Symbol.asyncIterator]: () => ({ next: () => iterator.next() }) };
      if (type === 'file' || type === 'contiguous-file') yield { path, open: () => content };
      else if (type === 'link' || type === 'symlink') yield { path };
      while (!(await iterator.next()).done);
    }
  } finally {
    source.destroy();
    fuse.throwIfBlown();
  }
  // Only the missing end marker tells of a cut that falls between two entries.
  if (length < endOfEntries + BLOCK) throw new Error('it ends without the end-of-archive marker');
}
