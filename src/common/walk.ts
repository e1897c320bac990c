import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * All that lies below a folder, by its path from there. `readdir` with `recursive` would follow links to folders, out of
 * a dump or in circles.
 */
export function walk(folder: string, prefix = ''): { path: string; entry: Dirent }[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name;
    return [{ path, entry }, ...(entry.isDirectory() ? walk(folder, `${path}/`) : [])];
  });
}
