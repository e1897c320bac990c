import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { analyze, query } from '../dist/index.js';
import { writeArchive } from './archive.js';
import { insightsFiles } from './insights.js';
import { storeResults } from './stored-results.js';

program
  .description(
    'Time "gatherlens batch" against a shell loop of "gatherlens analyze". Memory is measured on Linux only.',
  )
  .argument('[archive]', 'an Insights archive to make copies of (default: generate one)')
  .option('--count <archives>', 'the size of the large batch; the small one is a tenth of it', Number, 1000)
  .option('--loop <archives>', 'how many archives the shell loop is timed on', Number, 30)
  .option('--stored <results>', 'how many stored results to make a fleet report of', Number, 100_000)
  .option('--against <main.js>', 'also time the batch of another build, such as a release')
  .parse();

const { count, loop, stored, against } = program.opts();
const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'bench-gatherlens-'));

/** The resident memory of a process and its children, in MiB. */
function memoryOf(pid) {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + memoryOf(child), own);
  } catch {
    return 0;
  }
}

async function measure(command, args) {
  const start = performance.now();
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'inherit'] });
  let mebibytes = 0;
  const sampling = setInterval(() => (mebibytes = Math.max(mebibytes, Math.round(memoryOf(child.pid)))), 100);
  const [code] = await once(child, 'exit');
  clearInterval(sampling);
  if (code !== 0) throw new Error(`${command} exited with ${code}`);
  return { seconds: (performance.now() - start) / 1000, mebibytes };
}

function copies(archive, name, length) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (let index = 0; index < length; index++) copyFileSync(archive, join(folder, `${index}.tar.gz`));
  return folder;
}

async function measureBatch(inputs, out, captures) {
  const figures = await measure(process.execPath, [MAIN, 'batch', inputs, '--out', out]);
  const [{ n }] = (await query(out, 'SELECT count(*) AS n FROM clusters')).rows;
  if (n !== captures) throw new Error(`the batch holds ${n} captures, not ${captures}`);
  return figures;
}

function kilobytesIn(folder) {
  const sizes = readdirSync(folder, { recursive: true }).map((path) => statSync(join(folder, path)).blocks * 512);
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

async function compare(archive) {
  const script = 'for f in "$1"/*; do "$2" "$3" analyze "$f" --format json > "$f.json" || exit; done';
  const shell = await measure('sh', ['-c', script, 'sh', copies(archive, 'loop', loop), process.execPath, MAIN]);
  const loopRate = loop / shell.seconds;
  console.log(`shell loop, timed on ${loop} archives: ${loopRate.toFixed(2)} a second`);
  for (const size of [Math.ceil(count / 10), count]) {
    const out = join(scratch, `out-${size}`);
    const { seconds, mebibytes } = await measureBatch(copies(archive, `in-${size}`, size), out, size);
    const rate = size / seconds;
    console.log(
      `batch of ${size}: ${seconds.toFixed(1)} s, ${rate.toFixed(2)} a second, ${(rate / loopRate).toFixed(1)} times the ` +
        `loop; peak memory of all processes ${mebibytes} MiB; ${Math.round(kilobytesIn(out) / size)} KB on disk for each`,
    );
    if (!against) continue;
    const other = await measure(process.execPath, [
      against,
      'batch',
      join(scratch, `in-${size}`),
      '--out',
      `${out}-other`,
    ]);
    console.log(
      `  the other build: ${(size / other.seconds).toFixed(2)} a second; ratio ${(other.seconds / seconds).toFixed(2)}`,
    );
  }
}

async function reportOnStored(archive) {
  const [inputs, out] = [join(scratch, 'stored-in'), join(scratch, 'stored-out')];
  await storeResults(await analyze(archive), stored, inputs, out);
  const { seconds, mebibytes } = await measureBatch(inputs, out, stored);
  console.log(
    `tables and fleet report of ${stored} stored results: ${seconds.toFixed(1)} s, peak memory ${mebibytes} MiB`,
  );
}

try {
  const archive = program.args[0] ?? join(scratch, 'insights.tar.gz');
  if (!program.args[0]) await writeArchive(archive, insightsFiles());
  const machine = `${availableParallelism()} cores of ${cpus()[0].model}; Node ${process.version}`;
  console.log(`${Math.round(statSync(archive).size / 1000)} KB packed; ${machine}`);
  if (count > 0) await compare(archive);
  if (stored > 0) await reportOnStored(archive);
} finally {
  rmSync(scratch, { recursive: true });
}
