import assert from 'node:assert/strict';
import { withCluster } from '../../src/cluster/analyze.js';
import { tableReference } from '../../src/db/reference.js';
import { projectPath } from '../support/cli.js';
import { dumpOf } from '../support/dump.js';
import { runSkippedQueries } from '../support/skipped-queries.js';

const SAMPLE = projectPath('samples/must-gather');

describe('a query that is skipped as empty', () => {
  it('gives no row when it is run', async () => {
    const { skipped, withRows } = await runSkippedQueries(SAMPLE);
    assert.ok(skipped.length > 200, `only ${skipped.length} were skipped`);
    assert.deepEqual(withRows, []);
  });

  it('leaves a table with the columns and descriptions that it has when it holds rows', async () => {
    const referenceOf = (input) => withCluster(input, { keepLogs: true }, ({ db }) => tableReference(db));
    assert.deepEqual(await referenceOf(dumpOf({})), await referenceOf(SAMPLE));
  });
});
