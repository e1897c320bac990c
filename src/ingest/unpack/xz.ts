import { createRequire } from 'node:module';
import { ReadableStream } from 'node:stream/web';
import type * as Xz from 'xz-decompress';
import type { Chunks } from './chunks.js';
import { explained } from './damage.js';

/** The codes are those of XZ Embedded's `enum xz_ret`. */
const STATES = {
  'cut off': /error code 8$/,
  'corrupt, or packed with options that are not supported; try unpacking it first': /error code [2346]$/,
};

export const unxz = explained('xz', STATES, decode);

async function* decode(packed: Chunks): Chunks {
  // One copy of the module has one WebAssembly instance, which corrupts streams that overlap and so is behind a lock
  // (httptoolkit/xz-decompress#9). An xz file inside another would wait for ever, so each stream gets its own copy.
  const require = createRequire(import.meta.url);
  const { XzReadableStream } = require('xz-decompress') as typeof Xz;
  delete require.cache[require.resolve('xz-decompress')];

  for await (const chunk of new XzReadableStream(ReadableStream.from(packed))) {
    if (chunk.length > 0) yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
  }
}
