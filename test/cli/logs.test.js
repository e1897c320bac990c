import assert from 'node:assert/strict';
import { join } from 'node:path';
import { gatherlens, start } from '../support/cli.js';
import { dumpOf, folderOf } from '../support/dump.js';
import { journal, podLog } from '../support/logs.js';
import { pod } from '../support/objects.js';
import { logPath } from '../support/signals.js';

const log = (messages) => messages.map((message) => `2026-03-02T11:00:00Z ${message}\n`).join('');
const dumpWith = (messages) =>
  dumpOf({ objects: [pod('shop/cart')], files: { [logPath('shop', 'cart', 'app')]: log(messages) } });

describe('gatherlens logs', () => {
  const dump = dumpWith(['hit \x1b[2J\tend', 'near', 'far', 'hit again']);

  it('prints passages, with control codes as text', async () => {
    const { code, stdout } = await gatherlens(['logs', dump, '--grep', 'HIT', '-i', '-A1']);
    const prefix = '2026-03-02T11:00:00.000Z shop/cart/app';
    const lines = [`${prefix}: hit \\u001b[2J\tend`, `${prefix}- near`, '--', `${prefix}: hit again`, ''];
    assert.deepEqual([code, stdout.split('\n')], [0, lines]);
  });

  it('gives an array of rows, and says when it is empty', async () => {
    const [some, none] = await Promise.all(
      ['hit', 'absent'].map((grep) => gatherlens(['logs', dump, '--grep', grep, '--format', 'json'])),
    );
    assert.deepEqual(
      JSON.parse(some.stdout).map(({ line }) => line),
      [1, 4],
    );
    assert.deepEqual([none.code, none.stdout, none.stderr], [0, '[]\n', 'gatherlens: no line passes the filters\n']);
  });

  it('sums up errors, with those of one network failure together', async () => {
    const errors = ['a: connection refused', 'a: connection refused', 'b: connection refused', 'disk full'];
    const { stdout } = await gatherlens(['logs', dumpWith(errors.map((each) => `Error: ${each}`)), '--top', '1']);
    assert.deepEqual(stdout.split('\n'), [
      '2  Error: a: connection refused',
      '   2026-03-02 11:00:00  shop/cart/app',
      '   and 1 more line in 1 group with "connection refused"',
      'and 1 more line in 1 group; --top shows more, and --since 10m, --level fatal or --grep narrows them',
      '',
    ]);
  });

  it('shows a recent fatal line below larger groups that are over', async () => {
    const noise = 'ghijklmnopqrstuvwxyz'.split('').map((letter) => `Error: no ${letter}`);
    const files = {
      ...podLog('shop/cart', 'app', noise, { minutes: 60, times: 3 }),
      ...podLog('shop/cart', 'side', 'Error: slow', { times: 2 }),
      ...podLog('shop/cart', 'app', 'panic: the MTU is too small', { previous: true }),
    };
    const { stdout } = await gatherlens(['logs', dumpOf({ objects: [pod('shop/cart')], files }), '--summary']);
    assert.match(
      stdout,
      /^3 {2}Error: no g[^]*last 10 minutes.*\n1 {2}panic: the MTU.*\n.* fatal .*\n2 {2}Error: slow\n.*\n$/,
    );
  });

  const restarted = dumpOf({
    objects: [pod('shop/cart')],
    files: {
      ...podLog('shop/cart', 'app', ['one', 'two', 'three'], { previous: true, minutes: 5 }),
      ...podLog('shop/cart', 'app', 'four'),
      ...journal('master-0', 'crio', 'shared', { minutes: 9 }),
    },
  });
  const run = (...args) => gatherlens(['logs', restarted, ...args]);

  it('takes --tail and --previous', async () => {
    const words = async (...args) => (await run(...args)).stdout.match(/\w+$/gm);
    assert.deepEqual(await words('--tail', '2'), ['three', 'four']);
    assert.deepEqual(await words('--previous', '--tail', '2'), ['two', 'three']);
    assert.match((await run('--unit', 'crio', '-p')).stderr, /no previous log for unit "crio"/);
  });

  it('lists the nodes for one that has no log, with those of a shared journal', async () => {
    const { code, stderr } = await run('--node', 'nosuch');
    assert.equal(code, 2);
    assert.match(stderr, /no log has node "nosuch"; there are logs of .*master-0/);
    assert.match((await run('--node', 'master-0')).stdout, /shared\n$/);
  });

  it('ends quietly when its reader goes', async () => {
    const { child, ended } = start(['logs', dumpWith(Array(20_000).fill('a line'))]);
    child.stdout.once('data', () => child.stdout.destroy());
    const { code, stderr } = await ended;
    assert.deepEqual([code, stderr], [0, '']);
  });

  it('says that a file was saved without its logs', async () => {
    const saved = join(folderOf(), 'cluster.duckdb');
    await gatherlens(['analyze', dump, '--only', 'crash-loop', '--db', saved, '--no-logs']);
    const { code, stderr } = await gatherlens(['logs', saved]);
    assert.equal(code, 2);
    assert.match(stderr, /were not kept.*--no-logs/);
  });
});
