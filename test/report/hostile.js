import fc from 'fast-check';

const PIECES = [
  String.raw`\ \\ \| | || * ** _ __ ~ ~~ # - + = > ! ? ?? ^ : ; . , ( ) [ ] { } " ' & $ 1. 2) ---`.split(' '),
  ['`', '``', '```', ' ', '    ', '\n', '\n\n', '\r', '\t', '\0', '\u001b[2J', '\u009b', '\u202e', '\u2028', '\u00a0'],
  ['<script>alert(1)</script>', '<img src=x onerror=alert(1)>', '</pre>', '<!--', '&amp;', '&#64;someone'],
  ['@someone', '@org/team', '#12', 'GH-12', ':smile:', '[a](b)', '![a](b)', '[a]: b', '[^1]', '$x$'],
  ['https://example.com/a_b', 'www.example.com', 'example.com', 'a@example.com', '//example.com', 'mailto:a'],
  ['{noformat}', '{code}', '{{', '}}', '[~someone]', '!a.png!', 'h1. ', 'bq. ', 'ABC-123', '(x)', ':)'],
  ['word', 'snake_case', 'a-b', '7', 'é', '漢', '😀'],
].flat();

/** Text made of what means something in HTML, Markdown, Jira or a terminal. A letter keeps it from being blank. */
export const hostileText = fc
  .tuple(
    ...[0, 1].map(() => fc.array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ maxLength: 2 })), { maxLength: 5 })),
  )
  .map(([before, after]) => `${before.join('')}Z${after.join('')}`);
