import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';

/** Writes `[path, content]` pairs to a tar.gz. Content is text, bytes, or a function that gives an iterable of text. */
export async function writeArchive(target, files) {
  const archive = pack();
  const written = pipeline(archive, createGzip(), createWriteStream(target));
  for await (const [name, content] of files) {
    const parts = typeof content === 'function' ? content : () => [content];
    let size = 0;
    for (const part of parts()) size += Buffer.byteLength(part);
    const entry = archive.entry({ name, size });
    for (const part of parts()) if (!entry.write(Buffer.from(part))) await once(entry, 'drain');
    await once(entry.end(), 'close');
  }
  archive.finalize();
  await written;
}

async function* filesOf(source) {
  const archive = createReadStream(source).pipe(createGunzip()).pipe(extract());
  for await (const entry of archive) {
    const content = await buffer(entry);
    if (entry.header.type === 'file') yield [entry.header.name, content];
  }
}

/** A must-gather's files, with every namespace there `scale` times, under new names and with new uids. */
export async function* scaled(source, scale) {
  yield* filesOf(source);
  for (let copy = 1; copy < scale; copy++) {
    for await (const [path, content] of filesOf(source)) {
      const [, root, namespace, rest] = /^(.*\/namespaces\/)([^/]+)\/(.+)$/.exec(path) ?? [];
      if (!root) continue;
      const name = `team${copy}-${namespace.replace(/^openshift-/, '')}`;
      const isItself = rest === `${namespace}.yaml`;
      const renamed = () =>
        content
          .toString()
          .replaceAll(
            `${isItself ? 'name' : 'namespace'}: ${namespace}\n`,
            `${isItself ? 'name' : 'namespace'}: ${name}\n`,
          )
          .replace(/uid: [\da-f]{4}(?=[\da-f]{4}-)/g, `uid: ${copy.toString(16).padStart(4, '0')}`);
      yield [`${root}${name}/${isItself ? `${name}.yaml` : rest}`, rest.endsWith('.yaml') ? renamed() : content];
    }
  }
}
