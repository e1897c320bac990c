import assert from 'node:assert/strict';
import { loadToolkit } from '../../src/analyze.js';
import { Database } from '../../src/db/database.js';
import { tableReference } from '../../src/db/reference.js';

it('describes every column of every public table', async () => {
  const db = await Database.open(loadToolkit().schema);
  const tables = await tableReference(db).finally(() => db.close());
  const undescribed = tables.flatMap(({ name, columns }) =>
    columns.filter(({ description }) => !description).map((column) => `${name}.${column.name}`),
  );
  assert.deepEqual(undescribed, []);
  assert.ok(tables.some(({ name, columns }) => name === 'objects' && columns.length > 0));
});
