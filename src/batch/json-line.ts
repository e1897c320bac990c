/** A line for DuckDB to read. It refuses half a surrogate pair, and would refuse the whole fleet with it. */
export function jsonLine(row: object): string {
  return `${JSON.stringify(row).replace(/\\(\\|ud[89a-f]..)/g, (escape) => (escape === '\\\\' ? escape : '\ufffd'))}\n`;
}
