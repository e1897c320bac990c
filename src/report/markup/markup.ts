import { printable, printableWithTabs } from '../../common/terminal.js';

/** How one output language shows text that must stay text, whatever it holds. */
export interface Markup {
  /** Within a paragraph, a heading or a table cell. */
  text(text: string): string;
  /** The same, in a fixed-width font. */
  code(text: string): string;
  /** Whole lines, such as commands or a log. It must start a line of the template. */
  block(text: string): string;
}

export function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, ' ').trim());
}

/** Keeps line breaks and tabs, and no other control code. */
export function manyLines(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return printableWithTabs(text.replaceAll('\r\n', '\n'));
}
