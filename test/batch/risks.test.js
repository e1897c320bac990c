import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runJob } from '../../src/batch/run-job.js';
import { prepare } from '../../src/batch/settings.js';
import { assertSucceeded, fleetOf, managedProcesses, outputsOf } from '../support/batch.js';
import { gatherlens } from '../support/cli.js';
import { folderOf, toYaml } from '../support/dump.js';
import { graphFiles, infrastructure, onPlatform, risk } from '../support/graph-data.js';
import { clusterVersion } from '../support/objects.js';
import { under } from '../support/packing.js';
import { requireProgram } from '../support/programs.js';
import { startRedis } from '../support/redis.js';

const GRAPH = graphFiles([
  risk('OnAws', '4.21.1', { promql: onPlatform('AWS') }),
  risk('OtherSource', '4.21.1', { from: '4[.]19' }),
]);

const cluster = (id, version, ...more) =>
  JSON.stringify({
    apiVersion: 'v1',
    kind: 'List',
    items: [clusterVersion(version, { spec: { clusterID: id } }), ...more],
  });

/** Its graph data lies among its inputs. */
function fleet() {
  const { inputs, args } = fleetOf({
    'a.json': cluster('aws', '4.20.1', infrastructure('AWS')),
    'b.json': cluster('gcp', '4.20.1', infrastructure('GCP')),
    'c.json': cluster('bare', '4.20.1'),
    'd.json': cluster('ahead', '4.21.4'),
    ...under('graph/', GRAPH),
  });
  const graph = join(inputs, 'graph');
  return {
    graph,
    args: (out, ...more) => args(out, '--target-version', '4.21.1', '--graph-data', graph, '--jobs', '1', ...more),
  };
}

const addRisk = (graph) => writeFileSync(join(graph, 'blocked-edges/new.yaml'), toYaml(risk('New', '4.21.1')));

describe('a batch with graph data', () => {
  const start = managedProcesses();
  const { args } = fleet();
  const out = folderOf();
  let run;
  before(async () => assertSucceeded((run = await gatherlens(args(out)))));

  it('counts the clusters of each risk, and says which they are', async () => {
    const { report, failures } = await outputsOf(out);
    assert.deepEqual(failures, []);
    assert.match(report, /Evaluated for 3 clusters\./);
    assert.match(report, /^\| OnAws \(.*\) \| 1 \| 1 \| 1 \|$/m);
    assert.match(report, /^### Risk OnAws\n\nApplies to 1 cluster:\n\n.*\n.*\n\| \[`aws`\]/m);
    assert.match(report, /^Not known for 1 cluster:\n\n.*\n.*\n\| \[`bare`\]/m);
    assert.match(readFileSync(join(out, 'fleet-report.html'), 'utf8'), /Described in <a href="https:/);
  });

  it('says for how many it could not judge', async () => {
    const said = /ot evaluated for 1 cluster: 4\.21\.1 is not newer than the cluster's 4\.21\.4/;
    assert.match((await outputsOf(out)).report, said);
    assert.match(run.stderr, said);
  });

  it('analyses again when the graph data changes, and only then', async () => {
    const [own, folder] = [fleet(), folderOf()];
    assertSucceeded(await gatherlens(own.args(folder)));
    assert.match((await gatherlens(own.args(folder))).stdout, /0 analysed now/);
    addRisk(own.graph);
    assert.match((await gatherlens(own.args(folder))).stdout, /4 analysed now/);
  });

  it('is wrong usage with a damaged copy, and no failure of each input', async () => {
    const own = fleet();
    writeFileSync(join(own.graph, 'channels/stable-4.21.yaml'), 'versions: [');
    const { code, stderr } = await gatherlens(own.args(folderOf()));
    assert.equal(code, 2);
    assert.match(stderr, /^gatherlens: cannot use the graph data .*stable-4\.21\.yaml is damaged.*\n$/);
  });

  it("gives the same on a queue, whatever the worker's variable says", async function () {
    const redis = await startRedis(requireProgram(this, 'redis-server', 'valkey-server'), 'hush');
    try {
      const queued = folderOf();
      start(['worker', '--queue', redis.url, '--jobs', '1'], { env: { GATHERLENS_GRAPH_DATA: folderOf() } });
      assertSucceeded(await start(args(queued, '--queue', redis.url)).ended);
      assert.deepEqual(await outputsOf(queued), await outputsOf(out));
    } finally {
      await redis.kill();
    }
  });

  it('is refused by a worker that sees other graph data', async () => {
    const { graph } = fleet();
    const { settings } = await prepare({ graphData: graph }, []);
    addRisk(graph);
    const { message } = await runJob({ capture: { input: 'a.json' }, folder: folderOf(), settings }, folderOf());
    assert.match(message, /^the worker has other graph data, /);
  });
});
