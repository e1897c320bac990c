import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { query } from '../../src/index.js';
import { DEFAULT_LIMITS } from '../../src/ingest/limits.js';
import { parseInFull, parseQuickly } from '../../src/ingest/parse/document.js';
import { folderOf } from '../support/dump.js';
import { filesIn } from '../support/packing.js';

const TABLES = ['pods', 'nodes', 'namespaces', 'pvcs', 'pvs', 'crds', 'events'];

/** Rows in each of those tables, and how many files are damaged. */
const DUMPS = {
  'must-gather-4.18-gcp.tar.gz': [[314, 6, 64, 2, 2, 126, 9251], 0],
  'must-gather-4.8-vsphere.tar.xz': [[248, 6, 56, 2, 2, 99, 5230], 0],
  'insights-4.17.tar.gz': [[14, 6, 0, 0, 0, 2], 0],
  'insights-4.18-installing.tar.gz': [[17, 3, 0, 0, 0, 2], 0],
  'support-bundle-1.23.tar.gz': [[58, 3, 9, 1, 1, 32], 3],
  'support-bundle-1.24-k3s.tar.gz': [[8, 1, 4, 4, 4, 12], 0],
};

for (const [name, [counts, damaged]] of Object.entries(DUMPS)) {
  const archive = join(process.env.REAL_DUMPS, name);

  describe(name, () => {
    it('gives its counts', async () => {
      const columns = TABLES.slice(0, counts.length).map((table) => `(SELECT count(*) FROM ${table})`);
      const { rows, problems } = await query(archive, `SELECT ${columns.join()}`);
      assert.deepEqual([Object.values(rows[0]), problems.length], [counts, damaged]);
    });

    it('is read by the fast YAML reader as by the reference', function () {
      this.timeout(600_000);
      const folder = folderOf();
      execFileSync('tar', ['xf', archive, '-C', folder]);
      const files = Object.entries(filesIn(folder)).filter(([path]) => path.endsWith('.yaml'));
      let declined = 0;
      for (const [path, bytes] of files) {
        const value = parseQuickly(bytes.toString(), DEFAULT_LIMITS);
        if (value === undefined) declined++;
        else assert.deepStrictEqual(value, parseInFull(bytes.toString(), DEFAULT_LIMITS), path);
      }
      assert.ok(declined <= damaged + files.length / 100, `it declined ${declined} of ${files.length}`);
    });
  });
}
