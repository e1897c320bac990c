/** Drives the built command with the real `oc` and `kubectl`. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gatherlens, SAMPLE, start } from '../support/cli.js';
import { dumpOf, folderOf } from '../support/dump.js';
import { journal, podLog } from '../support/logs.js';
import { event, node, workload } from '../support/objects.js';
import { clusterOperator } from '../support/platform.js';
import { requireProgram } from '../support/programs.js';
import { backingOff, podOf, unready } from '../support/unhealthy-pods.js';

const cart = workload('Deployment', 'shop/cart');
const crashing = podOf(cart, 'cart-a', unready(backingOff()));
const dump = dumpOf({
  objects: [
    node('worker-1'),
    cart,
    crashing,
    event(crashing, 'BackOff', 'Back-off restarting'),
    clusterOperator('dns'),
  ],
  files: {
    ...podLog('shop/cart-a', 'app', 'panic: no db', { previous: true }),
    ...journal('worker-1', 'kubelet', 'Started'),
  },
});

const COMMON = {
  'get pods -n shop': /^NAME +READY +STATUS +RESTARTS +AGE\ncart-a +0\/1 +CrashLoopBackOff +7 \(2m ago\) +60m\n$/,
  'get po -A -o wide -l pod-template-hash': /^shop +cart-a .* worker-1/m,
  'get all -n shop': /^deployment.apps\/cart/m,
  'get deploy cart -n shop -o jsonpath={.kind}': /^Deployment$/,
  'get pods -n pay': /^Warning: Pod objects in pay were not collected/,
  'describe pod cart-a -n shop': /Back-off restarting/,
  'describe node worker-1': /Non-terminated Pods: +\(1 in total\)/,
  'events -n shop': /BackOff +Pod\/cart-a/,
  'logs cart-a -n shop --previous': /^panic: no db\n$/,
  'delete pod cart-a -n shop': /MethodNotAllowed.*read-only/,
};

const OPENSHIFT = {
  'get co': /^dns +4.20.0 +True/m,
  projects: /shop/,
  whoami: /^gatherlens\n$/,
  'adm upgrade': /^No updates available/m,
  'adm node-logs worker-1 -u kubelet': /kubelet\[1201\]: Started\n$/,
};

for (const [client, answers] of Object.entries({ kubectl: COMMON, oc: { ...COMMON, ...OPENSHIFT } })) {
  describe(`${client} on a served dump`, () => {
    const kubeconfig = join(folderOf(), 'kubeconfig');
    let program;
    let server;
    before(async function () {
      program = requireProgram(this, client);
      server = start(['serve', dump, '--kubeconfig', kubeconfig]);
      await once(server.child.stdout, 'data');
    });
    after(() => server?.child.kill() && server.ended);

    for (const [command, answer] of Object.entries(answers)) {
      it(command, async () => {
        const env = { KUBECONFIG: kubeconfig, HOME: folderOf() };
        const said = await new Promise((resolve) =>
          execFile(program, command.split(' '), { env }, (_, stdout, stderr) => resolve(stderr + stdout)),
        );
        assert.match(said, answer);
      });
    }
  });
}

describe('gatherlens serve', () => {
  it('writes a private kubeconfig with no token, and removes it at the end', async () => {
    const kubeconfig = join(folderOf(), 'kubeconfig');
    const { child, ended } = start(['serve', SAMPLE, '--kubeconfig', kubeconfig]);
    await once(child.stdout, 'data');
    const [text, { mode }] = [readFileSync(kubeconfig, 'utf8'), statSync(kubeconfig)];
    child.kill();
    assert.match(text, /server: http:\/\/127\.0\.0\.1:\d+\/[\da-f]{48}\n/);
    assert.deepEqual(
      [/token/.test(text), mode & 0o777, (await ended).code, existsSync(kubeconfig)],
      [false, 0o600, 0, false],
    );
  });

  it("does not replace the user's own kubeconfig", async () => {
    const folder = folderOf({ config: 'server: https://api.example.com:6443\n' });
    const { code, stderr } = await gatherlens(['serve', SAMPLE, '--kubeconfig', join(folder, 'config')]);
    assert.deepEqual([code, /is not replaced/.test(stderr), readdirSync(folder)], [2, true, ['config']]);
  });

  it('does not replace a file that it cannot read', async () => {
    const folder = folderOf({ config: 'server: https://api.example.com:6443\n' });
    chmodSync(join(folder, 'config'), 0);
    symlinkSync(folderOf(), join(folder, 'link'));
    for (const name of ['config', 'link']) {
      const { code, stderr } = await gatherlens(['serve', SAMPLE, '--kubeconfig', join(folder, name), '--', 'true']);
      assert.deepEqual([code, /is not replaced/.test(stderr)], [2, true]);
    }
    assert.deepEqual(readdirSync(folder), ['config', 'link']);
  });

  it("passes on a command's exit code, and leaves nothing behind", async () => {
    const env = { TMPDIR: folderOf() };
    const run = (script) => gatherlens(['serve', SAMPLE, '--', 'sh', '-c', script], { env });
    assert.equal((await run('test -s "$KUBECONFIG" && exit 7')).code, 7);
    assert.equal((await run('kill -TERM $PPID; exec sleep 60')).code, 143);
    assert.equal((await gatherlens(['serve', SAMPLE, '--', 'no-such-client'], { env })).code, 127);
    assert.deepEqual(readdirSync(env.TMPDIR), []);
  });

  it('gives the command a proxy that refuses every other host', async () => {
    const script = `
      const { port } = new URL(process.env.HTTPS_PROXY);
      require('http').request({ host: '127.0.0.1', port, method: 'CONNECT', path: 'registry.invalid:443' })
        .on('connect', (answer, socket) => { console.log(answer.statusCode); socket.destroy(); }).end();`;
    assert.equal((await gatherlens(['serve', SAMPLE, '--', process.execPath, '-e', script])).stdout, '403\n');
  });
});
