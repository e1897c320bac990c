/** Bytes are text in UTF-8. */
export type Cell = string | Uint8Array | number | bigint | boolean | Date | null | undefined;

/** Values by column name. A column that is left out is NULL. JSON columns take JSON text. */
export type Row = Record<string, Cell>;

/** Rows by table name. */
export type Rows = Record<string, Row[]>;
