import assert from 'node:assert/strict';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { DEFAULT_LIMITS } from '../../src/ingest/limits.js';
import { parseInFull, parseQuickly } from '../../src/ingest/parse/document.js';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 3000) };

const fast = (text) => parseQuickly(text, DEFAULT_LIMITS);

/** Returns whether the fast reader took the text. If it did, the reference must give the same value. */
function assertAgrees(text) {
  const value = fast(text);
  if (value !== undefined) assert.deepStrictEqual(value, parseInFull(text, DEFAULT_LIMITS));
  return value !== undefined;
}

const AS_KUBERNETES_WRITES = `---
apiVersion: v1
items:
- data:
    script: |
      #!/bin/sh

        echo 'a: b'
    stripped: |-
      no end
    kept: |+
      more

    indented: |2
        starts deeper
      than it ends
  metadata:
    annotations:
      folded: a long plain string that goes on
        - over lines, and
        ? starts them oddly
      single: 'it''s folded: too

        with a break'
      double: "tab\\t, \\xE9 \\U0001F600 and an escaped\\
        \\ break"
      "yes": "no"
    creationTimestamp: null
    fields:
      .: {}
      k:{"name":"x"}: []
  values:
  - - 420
    - -1.5
  - =
  - --flag=a:b
  - 0.25
  - 1.2.3
kind: List
`;

const TRICKY = [
  ...'- -- ? : # & * ! | > |- |2 |+ % @ ` , [ ] { } {} [] " \' \\ --- ... << ~ = 0 007 0o7 0x1F 1e3 1. .5 -0 +1 1_0'.split(
    ' ',
  ),
  ...'.inf .NaN null Null NULL true True FALSE yes a key __proto__ é \\n \\x41 \\u12'.split(' '),
  ...' |  |\n|\n\n|\n  |: | #|\t|\r|\r\n|\u00a0|\u2028|\0|\x1b|\x85|\ufeff|toString|some longer words here'.split('|'),
];
const tricky = fc.constantFrom(...TRICKY);
const text = fc.array(tricky, { maxLength: 6 }).map((parts) => parts.join(''));
const word = fc.stringMatching(/^[a-z]{1,6}$/);

const { mapping } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, word, fc.lorem({ maxCount: 12 }), fc.integer(), fc.constantFrom(true, null, 0.5)),
    tie('mapping'),
    fc.array(tie('value'), { maxLength: 3 }),
  ),
  mapping: fc.dictionary(fc.oneof(word, word, word, text), tie('value'), { minKeys: 1, maxKeys: 3 }),
}));
const style = fc.record({
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(20, 80),
  minContentWidth: fc.constant(5),
  singleQuote: fc.constantFrom(true, false, null),
  doubleQuotedMinMultiLineLength: fc.constantFrom(5, 40),
  blockQuote: fc.constant('literal'),
});
const written = fc.tuple(mapping, style).map(([value, options]) => stringify(value, options));
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.oneof(tricky, fc.constant(''))), {
  minLength: 1,
  maxLength: 2,
});

function mutate(source, changes) {
  return changes.reduce(
    (result, [at, removed, added]) =>
      result.slice(0, at % result.length) + added + result.slice((at % result.length) + removed),
    source,
  );
}

describe('the fast YAML reader', () => {
  it('reads every form that Kubernetes writes, with either line end', () => {
    assert.ok(assertAgrees(AS_KUBERNETES_WRITES));
    assert.ok(assertAgrees(AS_KUBERNETES_WRITES.replaceAll('\n', '\r\n')));
    assert.equal(fast(AS_KUBERNETES_WRITES).items[0].metadata.annotations.single, "it's folded: too\nwith a break");
  });

  it('leaves out managedFields, and only those of metadata', () => {
    const fields = '  managedFields:\n  - fieldsV1:\n      f:a: {}\n    time: x\n  name: a\n';
    assert.ok(assertAgrees(`metadata:\n${fields}spec:\n${fields}`));
    assert.deepEqual(fast(`metadata:\n${fields}`), { metadata: { name: 'a' } });
  });

  it('declines anchors, tags, comments, flow style, duplicate keys and further documents', () => {
    for (const other of [
      'a: &x 1\n',
      'a: !!str 1\n',
      'a: 1 # b\n',
      'a: [1]\n',
      'a: 1\na: 2\n',
      'a: 1\n---\nb: 2\n',
      'a: >\n  b\n',
    ]) {
      assert.equal(fast(other), undefined, other);
    }
  });

  it('takes a brace after a no-break space for text, as the reference does', () => {
    assert.deepEqual(parseInFull('\u00a0{}: 1\n', DEFAULT_LIMITS), { '\u00a0{}': 1 });
    assert.ok(assertAgrees('\u00a0{}: 1\n'));
  });

  it('agrees with the reference on generated documents, and takes a good part of them', () => {
    let taken = 0;
    fc.assert(
      fc.property(written, (source) => void (taken += assertAgrees(source))),
      RUNS,
    );
    assert.ok(taken > RUNS.numRuns / 3, `it took only ${taken}`);
  });

  it('agrees with the reference on mutated text, or declines', () => {
    const source = fc.oneof(written, fc.constant(AS_KUBERNETES_WRITES));
    fc.assert(
      fc.property(source, edits, (original, changes) => void assertAgrees(mutate(original, changes))),
      RUNS,
    );
  });

  it('agrees with the reference on text cut off anywhere, or declines', () => {
    for (let length = 0; length < AS_KUBERNETES_WRITES.length; length++) {
      assertAgrees(AS_KUBERNETES_WRITES.slice(0, length));
      assertAgrees(`${AS_KUBERNETES_WRITES.slice(0, length)}\n`);
    }
  });
});
