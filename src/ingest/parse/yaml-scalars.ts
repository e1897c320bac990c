/** The values of YAML scalars, for the fast reader. Each function declines a form that Kubernetes does not write. */
import type { Json } from '../../model/result.js';

export const DECLINED = new Error('not in the subset of YAML that Kubernetes writes');

export function decline(): never {
  throw DECLINED;
}

/** Starts with an indicator or a document marker, or like anything that the core schema reads as other than text. */
const SUSPECT_START = /^(?:$|[^a-zA-Z/]|(?:null|true|false)$)/i;
const INDICATOR = /^(?:$|[ !"#%&'*,>@[\]`{|}\ufeff]|[-?:](?: |$)|---|\.\.\.)/;
const NOT_TEXT =
  /^(?:~|null|true|false|[-+]?(?:\.inf|\.nan|0o[0-7]+|0x[\da-f]+|(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?))$/i;
const DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]\d+)?$/;

export function plainScalar(text: string): Json {
  const last = text[text.length - 1];
  if (last === ':' || last === ' ' || (text.includes(' ') && (text.includes(': ') || text.includes(' #')))) decline();
  if (!SUSPECT_START.test(text)) return text;
  if (text === 'true') return true;
  if (text === 'false') return false;
  if (text === 'null') return null;
  if (DECIMAL.test(text)) return Number(text);
  return INDICATOR.test(text) || NOT_TEXT.test(text) ? decline() : text;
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
  const isDouble = quoted.startsWith('"');
  if (!text.includes('\n') && !text.includes(isDouble ? '\\' : "'")) return text;
  if (text.includes(' \n')) decline();
  return text.replace(isDouble ? DOUBLE_QUOTED_SYNTAX : SINGLE_QUOTED_SYNTAX, (syntax) => {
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
    while (text.charCodeAt(content) === 0x20) content++;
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
