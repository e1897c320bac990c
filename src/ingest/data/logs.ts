import { linesOf } from './log-lines.js';
import { originOf } from './log-paths.js';
import { LogScan } from './log-scan.js';
import { LogTail } from './log-tail.js';
import { signaturesFor } from './signatures.js';
import type { DataSource } from './source.js';

/** Container logs: every previous one for its tail, and any that a signature asks for. */
export const logs: DataSource = {
  covers: 'logs',
  claims(path) {
    const origin = originOf(path);
    return origin !== undefined && (origin.part === 'previous' || signaturesFor(origin).length > 0);
  },
  async read({ path, chunks, limits }) {
    const origin = originOf(path);
    const signatures = origin ? signaturesFor(origin) : [];
    const scan = signatures.length > 0 ? new LogScan(signatures) : undefined;
    const tail = origin?.part === 'previous' ? new LogTail() : undefined;
    for await (const lines of linesOf(chunks, limits['line-length'])) {
      scan?.add(lines);
      tail?.add(lines);
    }
    const rows = { ...scan?.rows(), ...tail?.rows() };
    for (const row of Object.values(rows).flat()) Object.assign(row, origin);
    return rows;
  },
};
