import { stringify } from 'csv-stringify/sync';
import stringWidth from 'string-width';
import { toYaml } from '../common/yaml.js';
import type { Answer } from '../db/select.js';
import type { Json } from '../model/result.js';
import { printable, printableJson } from '../common/terminal.js';

export const ROW_FORMATS = ['table', 'json', 'yaml', 'csv'] as const;
export type RowFormat = (typeof ROW_FORMATS)[number];

export function formatRows({ columns, rows }: Answer, format: RowFormat): string {
  if (format === 'json') return printableJson(rows);
  if (format === 'yaml') return toYaml(rows);
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column] ?? null))];
  if (format === 'csv') return stringify(lines.map((line) => line.map(csvCell)));

  const cells = lines.map((line) => line.map((value) => textOf(value).replaceAll('\n', '\\n')));
  const widths = columns.map((_, index) =>
    cells.reduce((most, line) => Math.max(most, stringWidth(line[index] ?? '')), 0),
  );
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return cells
    .map(
      (line) =>
        `${line
          .map((cell, index) => cell + ' '.repeat((widths[index] ?? 0) - stringWidth(cell)))
          .join('  ')
          .trimEnd()}\n`,
    )
    .join('');
}

function textOf(value: Json): string {
  return printable(typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value));
}

/** A spreadsheet runs text that starts like a formula. A negative number is no such text. */
function csvCell(value: Json): string {
  const text = textOf(value);
  return typeof value === 'string' && /^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
}
