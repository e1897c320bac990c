import assert from 'node:assert/strict';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { LiteralSearch } from '../../../src/common/literal-search.js';
import { analyze, openCluster } from '../../../src/index.js';
import { syntaxOf } from '../../../src/rules/engine/patterns/syntax.js';
import { dumpOf, folderOf } from '../../support/dump.js';
import { assertMatches, nameOf } from '../../support/matching.js';
import { condition, minutesAgo, node, object, workload } from '../../support/objects.js';
import { ruleFile } from '../../support/packs.js';
import { logPath } from '../../support/signals.js';
import { podOf } from '../../support/unhealthy-pods.js';

describe('the search for fixed texts', () => {
  it('finds what a plain search does, in either case and at any offset', () => {
    const text = (minLength, maxLength) => fc.string({ unit: fc.constantFrom('a', 'b', 'B'), minLength, maxLength });
    const property = fc.property(fc.array(text(4, 30), { minLength: 1 }), fc.array(text(0, 9)), (literals, fillers) => {
      const whole = fillers.map((filler, index) => filler + literals[index % literals.length]).join('');
      const found = [];
      new LiteralSearch(literals.map((each, index) => [each, index])).search(Buffer.from(whole), (at, owner) =>
        found.push(`${owner}@${at}`),
      );
      const plain = literals.flatMap((literal, owner) =>
        [...whole.matchAll(new RegExp(`(?=${literal})`, 'gi'))].map(({ index }) => `${owner}@${index}`),
      );
      assert.deepEqual(found.sort(), plain.sort());
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a pattern', () => {
  const LITERALS = {
    'content mismatch for file "(?P<file>[^"]+)"': ['content mismatch for file "'],
    '(?i)No Space|disk quota': ['disk quota', 'no space'],
    'x (connection refused|i/o timeout)+ y': ['connection refused', 'i/o timeout'],
    'colou?r is wrong': ['color is wrong', 'colour is wrong'],
    'Failed to (?:update|ensure) lease \\w+': ['failed to ensure lease ', 'failed to update lease '],
    'a text that is long enough (?:for|to) be': ['a text that is long enough '],
    '(a very long optional text)?short': ['short'],
    'took \\(too\\) long\\.\\d+': ['took (too) long.'],
    'échec de montage': ['chec de montage'],
  };
  for (const [pattern, literals] of Object.entries(LITERALS)) {
    it(`${pattern} must hold ${literals.join(' or ')}`, () => assert.deepEqual(syntaxOf(pattern).literals, literals));
  }

  const REFUSED = {
    'error|\\d+': /needs a fixed text/,
    '(same) \\1': /backreference/,
    'error(?! ignored)': /lookahead/,
    '[[:alpha:]]error': /not a valid regular expression/,
    '(unclosed': /not a valid regular expression/,
  };
  for (const [pattern, why] of Object.entries(REFUSED)) {
    it(`${pattern} is refused`, () => assert.throws(() => syntaxOf(pattern), why));
  }
});

describe('a pattern rule', () => {
  const logged = (text, minutes, times = 1) => `${minutesAgo(minutes)} ${text}\n`.repeat(times);
  const db = workload('StatefulSet', 'shop/db');
  const FULL = 'write /data/wal: no space left on device';
  const twice = logged('starting', 400) + logged(FULL, 300, 5) + logged(FULL, 3, 2);
  const dump = dumpOf({
    version: '4.16.2',
    objects: [
      [podOf(db, 'db-0'), podOf(db, 'db-1')],
      node('worker-1', { annotations: { 'example.com/reason': 'content mismatch for file "/etc/a b"' } }),
      object('v1', 'Event', 'shop/old', {
        involvedObject: { kind: 'Pod', namespace: 'shop', name: 'db-1' },
        message: 'quota is exceeded',
        count: 9,
        lastTimestamp: minutesAgo(90),
      }),
      workload('Deployment', 'shop/cart', {
        status: { conditions: [condition('ReplicaFailure', 'True', { message: 'Quota is exceeded' })] },
      }),
    ],
    files: {
      [logPath('shop', 'db-0', 'db', 'previous.log')]: twice,
      [logPath('shop', 'db-0', 'db', 'previous.insecure.log')]: twice,
      [logPath('shop', 'db-1', 'db')]:
        logged(FULL.replace('/data', '/tmp'), 2) + logged(`${'a'.repeat(5000)} evil!`, 1),
      [logPath('shop', 'db-1', 'sidecar')]: logged(FULL, 1, 50),
      'nodes/worker-1/worker-1_logs_kubelet.gz': gzipSync(
        'Mar 02 11:58:00.1 worker-1 kubelet[1]: PLEG is not healthy\n',
      ),
      'nodes/worker-1/dmesg': '[ 9.1] I/O error, dev sda\n',
    },
  });

  const rule = (match, fields) => ruleFile('', { needs: undefined, match, message: '{{subject}}', ...fields });
  const full = { in: { log: 'shop/db' }, pattern: '^write (?P<file>\\S+): no space left' };
  const quota = { in: ['events', 'conditions'], pattern: '(?i)quota is exceeded' };
  const rules = [
    folderOf({
      'all.sql': rule(full, { message: '{{total}} lines name {{all.file}}: {{message}}' }),
      'recent.sql': rule({ ...full, within_minutes: '$minutes', at_least: 3 }, { parameters: { minutes: 10 } }),
      'too-few.sql': rule({ ...full, within_minutes: 10, at_least: 4 }),
      'by-file.sql': rule({ ...full, at_least: 2 }, { key: 'file', message: '{{file}}' }),
      'anywhere.sql': rule({ in: { log: '*' }, pattern: 'never logged' }),
      'absent.sql': rule({ ...full, in: [{ log: 'office/*' }, { journal: 'crio' }] }),
      'slow.sql': rule({ in: { log: 'shop' }, pattern: '^(a+)+$|(a*)*b evil' }),
      'linear.sql': rule({ in: { log: 'shop' }, pattern: '^(a+)+ evil$' }),
      'journal.sql': rule({ in: { journal: 'kubelet' }, pattern: 'PLEG is not', within_minutes: 5 }),
      'undated.sql': rule({ in: { journal: 'kernel' }, pattern: 'I/O error', within_minutes: 5 }),
      'said.sql': rule(quota),
      'standing.sql': rule({ ...quota, within_minutes: 30, at_least: 5 }),
      'annotated.sql': rule(
        { in: 'node_annotations', pattern: 'mismatch for file "(?<file>[^"]+)"' },
        { commands: ['oc debug {{subject}} -- cat {{file}}'] },
      ),
      'affected.sql': rule(full, { versions: '>=4.14 <4.16.3' }),
      'fixed.sql': rule(full, { versions: '>=4.14 <4.16.2' }),
      'lines.sql': ruleFile("SELECT namespace, pod FROM log_lines WHERE message = 'starting'", {
        needs: ['logs'],
        subject: 'workload',
        message: 'It started.',
      }),
    }),
  ];
  const options = { rules, only: ['custom'] };
  let result;
  before(async () => {
    result = await analyze(dump, options);
  });
  const outcomeOf = (id, from = result) => from.rules.find((outcome) => outcome.id === id);
  const findingsOf = (id) =>
    result.findings
      .filter((finding) => finding.rule === id)
      .map((finding) => ({ ...finding, subject: nameOf(finding.subject), related: finding.related.map(nameOf) }));

  it('counts the lines of a workload once, in its own container, and quotes the last', () => {
    assertMatches(findingsOf('all'), [
      {
        subject: 'StatefulSet/shop/db',
        message: '8 lines name /tmp/wal, /data/wal: write /tmp/wal: no space left on device',
        related: ['Pod/shop/db-1', 'Pod/shop/db-0'],
        since: minutesAgo(300),
        source: { path: logPath('shop', 'db-1', 'db'), line: 1 },
      },
    ]);
  });

  it('asks for a rate, of each finding', () => {
    assertMatches(findingsOf('recent'), [{ since: minutesAgo(3) }]);
    assert.equal(outcomeOf('too-few').status, 'passed');
    assertMatches(findingsOf('by-file'), [{ message: '/data/wal' }]);
  });

  it('says which logs it could not see', () => {
    assertMatches(outcomeOf('anywhere'), { status: 'passed', reason: /Only the collected namespaces/ });
    assertMatches(outcomeOf('absent'), {
      status: 'not_evaluated',
      reason: 'The input lacks the journal of crio. The input holds no logs in office.',
      collect: /oc adm node-logs .* -u crio .*; oc adm inspect ns\/office$/,
    });
    assertMatches(outcomeOf('undated'), { status: 'not_evaluated', reason: /have no time/ });
  });

  it('ends on a line that would make a backtracking matcher hang', () => {
    assertMatches([outcomeOf('linear'), outcomeOf('slow')], [{ status: 'passed' }, { status: 'error' }]);
  });

  it('reads journals, in the year of the capture', () => {
    assertMatches(findingsOf('journal'), [{ subject: 'Node/worker-1', since: minutesAgo(2) }]);
  });

  it('reads events, conditions and annotations, and needs no rate of what still holds', () => {
    assert.deepEqual(
      ['said', 'standing'].map((id) =>
        findingsOf(id)
          .map(({ subject }) => subject)
          .sort(),
      ),
      [['Deployment/shop/cart', 'StatefulSet/shop/db'], ['Deployment/shop/cart']],
    );
    assertMatches(findingsOf('annotated'), [{ commands: ["oc debug node/worker-1 -- cat '/etc/a b'"] }]);
  });

  it('applies to a range of versions', () => {
    assert.deepEqual([outcomeOf('affected').status, outcomeOf('fixed').status], ['failed', 'not_applicable']);
  });

  it('has a query that reads every line beside it', () => assert.equal(outcomeOf('lines').status, 'failed'));

  it('finds the same in logs that were read before it was known', async () => {
    const file = join(folderOf(), 'case.duckdb');
    const cluster = await openCluster(dump, { db: file });
    assert.deepEqual(await cluster.analyze(options).finally(() => cluster.close()), result);
    assert.deepEqual(await analyze(file, options), result);
  });

  it('is not evaluated on a file saved without the logs', async () => {
    const file = join(folderOf(), 'case.duckdb');
    await analyze(dump, { db: file, keepLogs: false, only: ['crash-loop'] });
    const later = await analyze(file, options);
    for (const id of ['too-few', 'lines'])
      assertMatches(outcomeOf(id, later), { status: 'not_evaluated', reason: /not kept/ });
    assert.equal(outcomeOf('said', later).status, 'failed');
  });
});
