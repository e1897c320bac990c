import { mkdirSync, mkdtempSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { captureOf } from '../dist/batch/batch.js';
import { withBatchFolder, workPath } from '../dist/batch/folder.js';
import { prepare } from '../dist/batch/settings.js';
import { RESULT, ROWS, rowsOf, store } from '../dist/batch/store.js';
import { libraryOptions } from '../dist/cli/options.js';

const PLATFORMS = ['AWS', 'Azure', 'BareMetal', 'GCP', 'None', 'VSphere'];

/** The result as of another cluster. One capture in five is a second sample, and the clusters' faults differ. */
function varied(result, index) {
  const number = index - Math.floor((index + 1) / 5);
  const isMended = (rule) => (number + rule.length) % 3 === 0;
  return {
    ...result,
    cluster: {
      ...result.cluster,
      id: `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`,
      version: `4.${14 + (number % 7)}.${number % 30}`,
      platform: PLATFORMS[number % PLATFORMS.length],
      capturedAt: new Date(Date.UTC(2026, 0, 1, 0, 0, index)).toISOString(),
    },
    rules: result.rules.map((rule) =>
      rule.status === 'failed' && isMended(rule.id) ? { ...rule, status: 'passed' } : rule,
    ),
    findings: result.findings.filter(({ rule }) => !isMended(rule)),
  };
}

/**
 * Fills `inputs` with empty files and `out` with a current result for each, as if a batch had analysed them. The rows
 * that the tables are built from have their true size. `result.json` is left empty, since a batch never reads it.
 */
export async function storeResults(result, count, inputs, out) {
  const { settings } = await prepare(libraryOptions({}), []);
  mkdirSync(inputs);
  const storeOne = async (index) => {
    const input = join(inputs, `${index}.tar.gz`);
    writeFileSync(input, '');
    const capture = captureOf(input, settings);
    const scratch = mkdtempSync(join(workPath(out), 'job-'));
    await store(out, capture, { [RESULT]: '', [ROWS]: rowsOf(capture, varied(result, index)) }, scratch);
    rmdirSync(scratch);
  };
  await withBatchFolder(out, settings.digest, () => pLimit(32).map(Array(count).keys(), storeOne));
}
