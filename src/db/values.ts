import type { DuckDBAppender, DuckDBValueConverter } from '@duckdb/node-api';
import type { Json } from '../model/result.js';
import type { Cell } from '../model/rows.js';
import { driver } from './driver.js';

/** Numbers stay numbers unless that would round them, maps become objects, and times are ISO 8601 in UTC. */
export const toJson: DuckDBValueConverter<Json> = (value, type, convert) => {
  if (typeof value === 'string') return type.alias === 'JSON' ? (JSON.parse(value) as Json) : value;
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  const { DuckDBDecimalValue, DuckDBMapType, DuckDBMapValue, DuckDBTimestampTZValue, DuckDBTimestampValue } = driver();
  if (value instanceof DuckDBDecimalValue) return value.toDouble();
  if (value instanceof DuckDBTimestampValue || value instanceof DuckDBTimestampTZValue) {
    // DuckDB's times reach further than JavaScript's, up to infinity.
    const time = new Date(Number(value.micros / 1000n));
    if (!Number.isNaN(time.getTime())) return time.toISOString().replace('.000Z', 'Z');
  }
  if (value instanceof DuckDBMapValue && type instanceof DuckDBMapType) {
    return Object.fromEntries(value.entries.map((e) => [String(e.key), convert(e.value, type.valueType, convert)]));
  }
  return driver().JsonDuckDBValueConverter(value, type, convert);
};

export function appendCell(appender: DuckDBAppender, cell: Cell): void {
  if (typeof cell === 'string') appender.appendVarchar(cell);
  else if (typeof cell === 'number') appender.appendDouble(cell);
  else if (typeof cell === 'boolean') appender.appendBoolean(cell);
  else if (typeof cell === 'bigint') appender.appendHugeInt(cell);
  else if (cell instanceof Date) appender.appendTimestamp(driver().timestampValue(BigInt(cell.getTime()) * 1000n));
  else if (cell) appender.appendVarchar(Buffer.from(cell.buffer, cell.byteOffset, cell.length).toString());
  else appender.appendNull();
}

/** Text as an SQL literal. A NUL would end the statement early. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", "''").replaceAll('\0', '\ufffd')}'`;
}
