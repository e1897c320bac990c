import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import type { Chunks, Entry } from './chunks.js';

/** A zip file's index is at its end, so one that arrives as a stream is first copied, still packed, to disk. */
export async function* zipEntries(chunks: Chunks, diskPath: string | undefined): AsyncIterable<Entry> {
  if (diskPath) {
    yield* entriesOf(diskPath);
    return;
  }
  const folder = await mkdtemp(join(tmpdir(), 'gatherlens-'));
  try {
    await pipeline(chunks, createWriteStream(join(folder, 'input.zip')));
    yield* entriesOf(join(folder, 'input.zip'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function* entriesOf(file: string): AsyncIterable<Entry> {
  // Names are only ever labels here, so odd ones such as `../x` need not be refused.
  const zip = await yauzl.openPromise(file, { decodeStrings: false, autoClose: false });
  try {
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted()) throw new Error('it is an encrypted zip; unpack it with its password first');
      // No checksum covers a name, but each is stored twice.
      const { fileName } = await zip.readLocalFileHeaderPromise(entry);
      if (!fileName.equals(entry.fileNameRaw)) throw new Error('its index does not match its entries');
      const path = fileName.toString().replaceAll('\\', '/');
      const isLink = entry.externalFileAttributes >>> 28 === 0o12;
      const sizes = { packed: entry.compressedSize, unpacked: entry.uncompressedSize };
      if (!path.endsWith('/')) yield isLink ? { path } : { path, sizes, open: () => checked(zip, entry) };
    }
  } finally {
    zip.close();
  }
}

async function* checked(zip: yauzl.ZipFile, entry: yauzl.Entry): Chunks {
  let checksum = 0;
  for await (const chunk of (await zip.openReadStreamPromise(entry)) as Chunks) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error('its checksum does not match');
}
