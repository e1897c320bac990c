import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pack } from 'tar-stream';
import { folderOf } from './dump.js';

/** The files of a folder, by path. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.sort().map((path) => [relative(folder, path), readFileSync(path)]));
}

export function mapFiles(files, change) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => change(path, content)));
}

export const under = (prefix, files) => mapFiles(files, (path, content) => [prefix + path, content]);

/** Content such as `{ type: 'symlink', linkname: 'x' }` makes an entry that is no file. */
export function tar(files) {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) {
    if (content.type) archive.entry({ name, ...content });
    else archive.entry({ name, mtime: new Date(0) }, content);
  }
  archive.finalize();
  return buffer(archive);
}

/** Pipes bytes through `xz`, `zstd` or `bzip2`. */
export const compress = (program, input) => execFileSync(program, ['-c'], { input, maxBuffer: Infinity });

export function zip(files, ...flags) {
  const target = join(folderOf(), 'made.zip');
  execFileSync('zip', ['-qrX', ...flags, target, '.'], { cwd: folderOf(files) });
  return readFileSync(target);
}

/** The path of a new file. */
export const fileOf = (name, content) => join(folderOf({ [name]: content }), name);
