import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { query } from '../../src/index.js';
import { start } from './cli.js';
import { folderOf } from './dump.js';
import { clusterVersion, pod } from './objects.js';

/** A rule that fires on every pod, so that each finding shows which cluster it came from. */
export const podRule = (message = 'seen') => `/*
id: pod-seen
title: A pod exists
area: test
severity: warning
needs: [Pod]
why: It is a test.
remedy: None.
*/
SELECT 'Pod' AS kind, namespace, name, '${message}' AS message FROM pods`;

/** A file of the cluster `id`, whose one pod has the same name. */
export function clusterFile(id, podName = id) {
  const items = [clusterVersion('4.20.0', { spec: { clusterID: id } }), pod(`shop/${podName}`)];
  return JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
}

/** A folder of inputs, and the arguments that analyse it with `podRule` alone. */
export function fleetOf(files) {
  const inputs = folderOf(files);
  const rules = folderOf({ 'pod-seen.sql': podRule() });
  return {
    inputs,
    rules,
    args: (out, ...more) => ['batch', inputs, '--out', out, '--rules', rules, '--only', 'test', ...more],
  };
}

export const clusterFiles = (...ids) => Object.fromEntries(ids.map((id) => [`${id}.json`, clusterFile(id)]));

export const rowsIn = async (out, sql) => (await query(out, sql)).rows;

/** Every row of every table, in stored order, and the report. */
export async function outputsOf(out) {
  const outputs = { report: readFileSync(join(out, 'fleet-report.md'), 'utf8') };
  for (const table of ['clusters', 'findings', 'rule_outcomes', 'failures']) {
    outputs[table] = await rowsIn(out, `FROM ${table}`);
  }
  return outputs;
}

/** Resolves to the first truthy value of `condition`. Until then it may throw. */
export async function until(condition) {
  const deadline = Date.now() + 110_000;
  for (let failure; ; await sleep(20)) {
    try {
      const value = await condition();
      if (value) return value;
    } catch (error) {
      failure = error;
    }
    if (Date.now() > deadline) throw new Error(`it never came true: ${condition}`, { cause: failure });
  }
}

/** Turns an input into a named pipe, at which a worker hangs. That gives a test a known point in mid-run. */
export function gate(path, content = readFileSync(path)) {
  const spare = join(folderOf(), 'spare');
  execFileSync('mkfifo', [spare]);
  renameSync(spare, path);
  let pipe;
  return {
    /** Waits for a worker to open it. */
    async reached() {
      pipe = await until(() => openSync(path, constants.O_WRONLY | constants.O_NONBLOCK));
    },
    /** Puts the file back for the next reader. The worker that hangs goes on hanging. */
    restore() {
      writeFileSync(spare, content);
      renameSync(spare, path);
    },
    /** Puts a new pipe there for the next reader. */
    renewed: () => gate(path, content),
    /** Lets the worker that hangs read the file. */
    release() {
      writeFileSync(pipe, content);
      this.close();
    },
    close: () => closeSync(pipe),
  };
}

function processOf(pid) {
  try {
    const [state, parent] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    return state === 'Z' ? undefined : { parent: Number(parent) };
  } catch {
    return undefined;
  }
}

export const isRunning = (pid) => processOf(pid) !== undefined;

export function childrenOf({ pid }) {
  return readdirSync('/proc')
    .map(Number)
    .filter((other) => other && processOf(other)?.parent === pid);
}

/** Call it in a `describe`. It gives a `start` whose processes are killed after each test, however that ends. */
export function managedProcesses() {
  const started = [];
  before(function () {
    if (process.platform !== 'linux') this.skip();
  });
  afterEach(() => Promise.all(started.splice(0).map(({ child, ended }) => (child.kill('SIGKILL'), ended))));
  return (args, options) => {
    started.push(start(args, options));
    return started.at(-1);
  };
}

export function assertSucceeded({ code, stderr }) {
  assert.equal(code, 0, stderr);
}
