import { type Dirent, lstatSync, opendirSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { findRoots } from '../ingest/survey/roots.js';
import { joinParts } from '../common/split-files.js';
import { compareText } from '../common/text.js';
import { walk } from '../common/walk.js';
import { MARKER } from './folder.js';

/** `oc adm must-gather` writes these beside its dumps. It makes a dump for each image, all of one cluster. */
const MUST_GATHER_FILE = /^(timestamp|event-filter\.html|must-gather\.logs)$/;
const MUST_GATHER_FOLDER = /^must-gather\.local\./;

/** No layout needs a longer path to be recognised. */
const MARKER_DEPTH = 3;

/**
 * The inputs behind the paths that the user gave: absolute, in order, each once. A folder that is not one dump stands
 * for what it holds. What cannot be read is an input too, so that its failure is recorded.
 */
export function findInputs(paths: readonly string[]): string[] {
  const inputs = new Set<string>();
  const searched = new Set<string>();
  const search = (folder: string, isNamed: boolean): void => {
    const entries = entriesOf(folder);
    if (entries.some(({ name }) => name === MARKER) || searched.has(realpathSync(folder))) return;
    searched.add(realpathSync(folder));
    if (isDump(folder, entries) || (!isNamed && holdsOnlyManifests(entries))) return void inputs.add(folder);
    const files: string[] = [];
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (!entry.isFile() && isReadableFolder(path)) search(path, false);
      else files.push(entry.name);
    }
    for (const { parts } of joinParts(files)) inputs.add(join(folder, parts[0] ?? ''));
  };
  for (const path of paths.map((each) => resolve(each))) {
    if (isReadableFolder(path)) search(path, true);
    else inputs.add(partsOf(path)[0] ?? path);
  }
  return [...inputs].sort(compareText);
}

/** What changes whenever the input does. The inode's change time cannot be set back, as the modification time can. */
export function versionOf(input: string): unknown {
  try {
    const info = statSync(input);
    if (!info.isDirectory()) return partsOf(input).map((part) => marksOf(part === input ? info : statSync(part)));
    const paths = walk(input).map(({ path }) => path);
    return paths.sort().map((path) => [path, marksOf(lstatSync(join(input, path)))]);
  } catch {
    // The analysis will say what is wrong with it.
    return null;
  }
}

function marksOf({ size, mtimeMs, ctimeMs }: Stats): number[] {
  return [size, mtimeMs, ctimeMs];
}

/** All the parts of a split archive, given any of them. */
export function partsOf(path: string): string[] {
  const name = basename(path);
  if (joinParts([name])[0]?.name === name) return [path];
  const siblings = entriesOf(dirname(path)).map((entry) => entry.name);
  const parts = joinParts(siblings).find((whole) => whole.parts.includes(name))?.parts ?? [name];
  return parts.map((part) => join(dirname(path), part));
}

function isDump(folder: string, entries: Dirent[]): boolean {
  if (MUST_GATHER_FOLDER.test(basename(folder)) && entries.some((entry) => entry.isDirectory())) return true;
  return entries.some(({ name }) => MUST_GATHER_FILE.test(name)) || findRoots(pathsIn(folder, MARKER_DEPTH)).has('');
}

function holdsOnlyManifests(entries: Dirent[]): boolean {
  return entries.length > 0 && entries.every(({ name }) => /\.ya?ml$/.test(name));
}

function pathsIn(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap((entry) =>
    entry.isDirectory() && depth > 1
      ? pathsIn(join(folder, entry.name), depth - 1).map((path) => `${entry.name}/${path}`)
      : entry.name,
  );
}

/** Hidden files are left out: they are the litter of other tools, and uploads that have not finished. */
function entriesOf(folder: string): Dirent[] {
  if (!isReadableFolder(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => compareText(a.name, b.name));
}

function isReadableFolder(path: string): boolean {
  try {
    opendirSync(path).closeSync();
    return true;
  } catch {
    return false;
  }
}
