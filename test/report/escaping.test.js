import assert from 'node:assert/strict';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { formatRows } from '../../src/cli/rows.js';
import { FORMATS, render } from '../../src/index.js';
import { jira } from '../../src/report/markup/jira.js';
import { manyLines, oneLine } from '../../src/report/markup/markup.js';
import { md } from '../../src/report/markup/md.js';
import { resultFullOf } from '../support/results.js';
import { hostileText } from './hostile.js';

const holds = (numRuns, test) => fc.assert(fc.property(hostileText, test), { seed: 7, numRuns });

const parser = new MarkdownIt({ html: true, linkify: true });
parser.linkify.set({ fuzzyLink: true });
const inlinesOf = (tokens) => tokens.flatMap(({ children }) => children ?? []);
const blocksOf = (markdown) => parser.parse(markdown, {}).map(({ type }) => type);

describe('Markdown', () => {
  for (const [place, around] of Object.entries({
    paragraph: (text) => text,
    heading: (text) => `## ${text}`,
    'list item': (text) => `- ${text}`,
    'table cell': (text) => `| ${text} |\n|---|`,
  })) {
    it(`shows any text as itself in a ${place}`, () => {
      holds(1000, (text) => {
        for (const escaped of [md.text(text), md.code(text)]) {
          assert.deepEqual(blocksOf(around(escaped)), blocksOf(around('plain')));
          const inlines = inlinesOf(parser.parse(around(escaped), {}));
          assert.deepEqual(
            inlines.filter(({ type }) => type !== 'text' && type !== 'code_inline'),
            [],
          );
          assert.equal(inlines.map(({ content }) => content).join(''), oneLine(text));
        }
      });
    });
  }

  it('keeps any lines inside their fence', () => {
    holds(1000, (text) => {
      const tokens = parser.parse(md.block(text), {}).map(({ type, content }) => [type, content]);
      assert.deepEqual(tokens, [['fence', `${manyLines(text)}\n`]]);
    });
  });

  it('gives a report the same structure whatever the dump says, with no link, markup or mention', () => {
    // Evidence with a line break is rightly shown as a block.
    const reportOf = (text) => render(resultFullOf(text.replaceAll('\n', '\r')), 'md', { full: true });
    const structure = (markdown) => blocksOf(markdown).filter((type) => !/^(list_item|paragraph|inline)/.test(type));
    holds(150, (text) => {
      const report = reportOf(text);
      assert.deepEqual(structure(report), structure(reportOf('plain')));
      for (const { type, content } of inlinesOf(parser.parse(report, {}))) {
        assert.match(type, /^(text|code_inline|strong_open|strong_close)$/);
        if (type === 'text') assert.doesNotMatch(content, /@|#\d|GH-\d|:smile:|:\/\/|www\./);
      }
    });
  });

  it('leaves ordinary names readable', () => {
    const text = 'Pod shop/cart-7d9f (exit_code 1) is on worker-1, at 4.18.2.';
    assert.equal(md.text(text), text);
  });
});

describe('Jira markup', () => {
  const decoded = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

  it('shows any text as itself, with nothing left that Jira acts on', () => {
    holds(2000, (text) => {
      assert.equal(decoded(jira.text(text)), oneLine(text));
      const bare = jira.text(text).replace(/&#\d+;/g, '§');
      assert.doesNotMatch(bare, /[\\{}[\]|*+^~!#<>@\n]|\?\?|:\/\/|mailto:|ABC-1|\(x\)|:\)|^(h\d|bq)\.|(^|\W)[-_]/);
    });
  });

  it('keeps any lines inside their block', () => {
    holds(1000, (text) => assert.equal(jira.block(text).match(/\{noformat/gi).length, 2));
  });

  it('leaves ordinary names readable', () => {
    const text = 'Pod shop/cart-7d9f (exit_code 1) is on worker-1.';
    assert.equal(jira.text(text), text);
  });
});

describe('HTML', () => {
  it('has the same tags and attributes whatever the dump says', () => {
    const tagsOf = (text) => {
      const report = render(resultFullOf(text.replaceAll('\n', '\r')), 'html', { full: true });
      return new Set(report.replace(/="[^"]*"/g, '').match(/<[^>]*>/g));
    };
    const plain = tagsOf('plain');
    holds(100, (text) => assert.deepEqual(tagsOf(text), plain));
  });
});

describe('every format', () => {
  it('is free of control codes and direction overrides', () => {
    holds(50, (text) => {
      for (const format of FORMATS) {
        assert.doesNotMatch(render(resultFullOf(text), format), /(?![\n\t])[\p{Cc}\u202a-\u202e]/u);
      }
    });
  });

  it('keeps them as data in JSON', () => {
    const text = 'a\u001b\u009b\u202eb';
    assert.equal(JSON.parse(render(resultFullOf(text), 'json')).findings[0].message, text);
  });
});

describe('CSV', () => {
  const csv = (value) => formatRows({ columns: ['a'], rows: [{ a: value }] }, 'csv');

  it('never starts a cell like a formula', () => {
    for (const text of ['=1+1', '+1', '-1+2', '@SUM(A1)', ' =1', '\t=1', '\r=1', '\n=1', '=a,"b"']) {
      assert.doesNotMatch(csv(text), /^a\n"?\s*[=+@-]/, JSON.stringify(text));
    }
  });

  it('leaves a negative number a number', () => assert.equal(csv(-1), 'a\n-1\n'));
});
