import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Option, program } from 'commander';
import { scaled, writeArchive } from './archive.js';
import { generatedCluster, giantList, LARGE } from './cluster.js';
import { largeObjects, SHAPES } from './large-objects.js';
import { ruleTimes, stageTimes } from './profile.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

program
  .description('Time "gatherlens analyze", with every rule and the HTML report, against "tar xzf" on the same archive.')
  .argument('[archive]', 'a must-gather as tar.gz (default: generate 500 nodes, 50,000 pods and 10,000 volumes)')
  .argument('[scale]', 'how many times to repeat its namespaces', Number, 1)
  .option('--list <megabytes>', 'generate one pod list of this size instead', Number)
  .option('--objects <count>', 'generate a small cluster with this many large objects instead', Number)
  .option('--kilobytes <size>', 'the size of each large object', Number, 150)
  .addOption(new Option('--shapes <shape...>', 'their kinds (default: all, in turn)').choices(Object.keys(SHAPES)))
  .option('--runs <count>', 'how many times to run each', Number, 5)
  .option('--per-rule', 'also time each rule (always done for the generated cluster)')
  .option('--keep <file>', 'keep the scaled or generated archive there')
  .parse();

const [source, scale] = program.processedArgs;
const { list, objects, kilobytes, shapes = Object.keys(SHAPES), runs, perRule, keep } = program.opts();
const scratch = mkdtempSync(join(tmpdir(), 'bench-gatherlens-'));

function measure(command, args) {
  const start = performance.now();
  const { status, output } = spawnSync(command, args, { stdio: ['ignore', 'ignore', 'inherit', 'pipe'] });
  if (status !== 0) throw new Error(`${command} exited with ${status}`);
  return { seconds: (performance.now() - start) / 1000, mebibytes: Number(output[3]) / 1024 };
}

function race(archive) {
  const unpacked = join(scratch, 'unpacked');
  mkdirSync(unpacked);
  const tar = measure('tar', ['xzf', archive, '-C', unpacked]);
  rmSync(unpacked, { recursive: true });
  const command = [here('../dist/cli/main.js'), 'analyze', archive, '-o', join(scratch, 'report.html')];
  const own = measure(process.execPath, ['--import', here('peak-memory.js'), ...command]);
  return { tar: tar.seconds, own: own.seconds, ratio: own.seconds / tar.seconds, mebibytes: own.mebibytes };
}

try {
  const made =
    (list && giantList(list * 1e6)) ||
    (objects && largeObjects(shapes, objects, kilobytes * 1000)) ||
    (!source && generatedCluster(LARGE)) ||
    (scale > 1 && scaled(source, scale));
  const archive = made ? (keep ?? join(scratch, 'dump.tar.gz')) : source;
  if (made) await writeArchive(archive, made);
  console.log(
    `${Math.round(statSync(archive).size / 1e6)} MB packed; ${availableParallelism()} cores of ${cpus()[0].model}; Node ${process.version}`,
  );

  const races = Array.from({ length: runs }, () => race(archive));
  const typical = (figure) => median(races.map((each) => each[figure])).toFixed(2);
  console.log(`median of ${runs}: gatherlens ${typical('own')} s, tar ${typical('tar')} s, ratio ${typical('ratio')}`);
  const ratios = races.map(({ ratio }) => ratio);
  console.log(`ratios range from ${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`);
  console.log(`peak memory: ${Math.round(Math.max(...races.map(({ mebibytes }) => mebibytes)))} MiB`);
  console.log('milliseconds per stage:', await stageTimes(archive));
  if (perRule || !(source || list || objects)) {
    const slowestFirst = Object.entries(await ruleTimes(archive)).sort(([, a], [, b]) => b - a);
    console.log('milliseconds per rule:', Object.fromEntries(slowestFirst));
  }
} finally {
  rmSync(scratch, { recursive: true });
}
