/** The values of YAML scalars, for the fast reader. Each function declines a form that Kubernetes does not write. */
import type { Json } from '../../model/result.js';

export const DECLINED = new Error('not in the subset of YAML that Kubernetes writes');

export function decline(): never {
  throw DECLINED;
}

/** Empty, or with an indicator, a comment, a key or stray space in it. */
const NOT_PLAIN = /^(?:$|[ !"#%&'*,:>?@[\]`{|}]|-(?: |$)|---|\.\.\.)|: | #|[: ]$/;
/** All that the core schema may read as other than a string. */
const NOT_STRING =
  /^(?:~|null|true|false|[-+]?(?:\.inf|\.nan|0o[0-7]+|0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?))$/i;
const DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]\d+)?$/;
/** The commonest scalars by far: a word that neither of the patterns above can match. */
const WORD = /^(?![tfn][ra-u][ul][els]e?$)[a-z][\w./-]*$/i;

export function plainScalar(text: string): Json {
  if (WORD.test(text)) return text;
  if (text === 'true') return true;
  if (text === 'false') return false;
  if (text === 'null') return null;
  if (NOT_PLAIN.test(text)) decline();
  if (!NOT_STRING.test(text)) return text;
  return DECIMAL.test(text) ? Number(text) : decline();
}

// biome-ignore format: a table
const ESCAPES: Record<string, string> = {
  '"': '"', '\\': '\\', '/': '/', ' ': ' ', 0: '\0', a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v',
  f: '\f', r: '\r', e: '\x1b', N: '\x85', _: '\xa0', L: '\u2028', P: '\u2029',
};
const SINGLE_QUOTED_SYNTAX = /''|\n+ */g;
const DOUBLE_QUOTED_SYNTAX = /\\(?:x[\dA-F]{2}|u[\dA-F]{4}|U000[\dA-F]{5}|[^\n])|\\?\n+ */g;

/** `quoted` includes its quotes. Its further lines must be indented by at least `indent`. */
export function quotedScalar(quoted: string, indent: number): string {
  const text = quoted.slice(1, -1);
  if (text.includes(' \n')) decline();
  return text.replace(quoted.startsWith('"') ? DOUBLE_QUOTED_SYNTAX : SINGLE_QUOTED_SYNTAX, (syntax) => {
    if (syntax === "''") return "'";
    const lastBreak = syntax.lastIndexOf('\n');
    if (lastBreak < 0) {
      if (syntax.length > 2) return String.fromCodePoint(Number.parseInt(syntax.slice(2), 16));
      return ESCAPES[syntax.slice(1)] ?? decline();
    }
    if (syntax.length - lastBreak - 1 < indent) decline();
    if (syntax.startsWith('\\')) return lastBreak === 1 ? '' : decline();
    return lastBreak === 0 ? ' ' : '\n'.repeat(lastBreak);
  });
}

/** A literal block whose lines begin at `start`, under a collection at column `parent`. */
export function blockScalar(
  header: string,
  text: string,
  start: number,
  parent: number,
): { value: string; end: number } {
  const [, width, chomping] = /^\|([1-9])?([+-])?$/.exec(header) ?? decline();
  let indent = width ? parent + Number(width) : undefined;
  const lines: string[] = [];
  let end = start;
  while (end < text.length) {
    let content = end;
    while (text[content] === ' ') content++;
    const lineEnd = text.indexOf('\n', content);
    if (lineEnd === end) lines.push('');
    else {
      if (lineEnd === content) decline();
      indent ??= Math.max(content - end, parent + 1);
      if (content - end < indent) break;
      lines.push(text.slice(end + indent, lineEnd));
    }
    end = lineEnd + 1;
  }
  const filled = lines.findLastIndex((line) => line !== '') + 1;
  if (filled === 0) decline();
  const value = lines.slice(0, chomping === '+' ? undefined : filled).join('\n');
  return { value: chomping === '-' ? value : `${value}\n`, end };
}
