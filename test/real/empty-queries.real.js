import assert from 'node:assert/strict';
import { join } from 'node:path';
import { runSkippedQueries } from '../support/skipped-queries.js';

describe('the queries that are skipped as empty', () => {
  for (const dump of ['must-gather-4.18-gcp', 'insights-4.18-installing', 'upgrade-4.16-drain-blocked']) {
    it(`give no row on ${dump}`, async () => {
      const { withRows } = await runSkippedQueries(join(process.env.REAL_DUMPS, `${dump}.tar.gz`));
      assert.deepEqual(withRows, []);
    });
  }
});
