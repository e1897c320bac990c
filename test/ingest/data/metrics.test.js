import assert from 'node:assert/strict';
import { join } from 'node:path';
import fc from 'fast-check';
import { query } from '../../../src/index.js';
import { parseSamples } from '../../../src/ingest/data/prometheus.js';
import { folderOf } from '../../support/dump.js';

const NOON = new Date('2026-03-02T12:00:00Z');
const SECONDS = NOON.getTime() / 1000;
const answer = (resultType, ...result) => JSON.stringify({ status: 'success', data: { resultType, result } });
const rowsIn = async (text, sql) => (await query(join(folderOf({ export: text }), 'export'), sql)).rows;

describe('metrics', () => {
  it('reads the text format', () => {
    const text = `# TYPE up gauge\r\nup NaN\r\n\na:b{x="1",} -Inf ${SECONDS}000\nc{} 1.5e+03 ${SECONDS}.0\n# EOF`;
    assert.deepEqual(parseSamples(text), [
      { name: 'up', labels: {}, value: Number.NaN, sampledAt: undefined },
      { name: 'a:b', labels: { x: '1' }, value: -Infinity, sampledAt: NOON },
      { name: 'c', labels: {}, value: 1500, sampledAt: NOON },
    ]);
  });

  it('gives back any label value', () => {
    const value = fc.string({ unit: fc.constantFrom(...'"\\\nn{}, #=1é'.split(''), '} 1 # {') });
    const escaped = (text) => text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n');
    const property = fc.property(value, value, (a, b) => {
      assert.deepEqual(parseSamples(`m{a="${escaped(a)}",b="${escaped(b)}"} 1`)[0].labels, { a, b });
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  for (const line of ['up', 'up{a="1', 'up{a=1} 1', 'up one', 'error: forbidden']) {
    it(`refuses the line ${line}`, () => {
      assert.throws(() => parseSamples(`up 1\n${line}`), /line 2 is not a Prometheus sample/);
    });
  }

  it('reads a vector', async () => {
    const text = answer('vector', { metric: { __name__: 'up', job: 'a' }, value: [SECONDS, '1'] });
    assert.deepEqual(await rowsIn(text, 'FROM metrics'), [
      { name: 'up', labels: { job: 'a' }, value: 1, sampled_at: '2026-03-02T12:00:00Z', source_path: 'export' },
    ]);
  });

  it('knows a cluster by the latest of its telemetry', async () => {
    const series = (__name__, labels, ...times) => ({
      metric: { __name__, _id: 'abc', ...labels },
      values: times.map((time) => [time, '1']),
    });
    const text = answer(
      'matrix',
      series('cluster_version', { type: 'current', version: '4.10.1' }, SECONDS - 300, SECONDS),
      series('cluster_version', { type: 'current', version: '4.9.7' }, SECONDS - 600),
      series('cluster_version', { type: 'initial', version: '4.8.0' }, SECONDS),
      series('cluster_infrastructure_provider', { type: 'AWS' }, SECONDS),
    );
    assert.deepEqual(await rowsIn(text, 'SELECT id, version, platform, captured_at FROM cluster'), [
      { id: 'abc', version: '4.10.1', platform: 'AWS', captured_at: '2026-03-02T12:00:00Z' },
    ]);
  });

  it('refuses the telemetry of two clusters as one', async () => {
    await assert.rejects(rowsIn('up{_id="a"} 1\nup{_id="b"} 1\n', 'FROM metrics'), /more than one cluster/);
  });
});
