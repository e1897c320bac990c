import { linesOf } from './log-lines.js';
import { originOf } from './log-paths.js';
import { LogTail } from './log-tail.js';
import type { DataSource } from './source.js';

export const logs: DataSource = {
  covers: 'logs',
  claims: (path) => originOf(path)?.isPrevious ?? false,
  async read({ path, chunks, limits }) {
    const tail = new LogTail();
    for await (const lines of linesOf(chunks, limits['line-length'])) tail.add(lines);
    return { log_ends: tail.rows().map((row) => ({ ...originOf(path), ...row })) };
  },
};
