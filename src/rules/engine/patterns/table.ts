/** The table `matches`, through which a rule's query reads what its own patterns matched. */
import { quote } from '../../../db/values.js';
import { distinctValues, type Row } from '../row.js';

export const MATCHES = 'matches';

/** Any other column is text. */
const TYPES: Record<string, unknown> = {
  count: 'BIGINT',
  total: 'BIGINT',
  source_line: 'BIGINT',
  since: 'TIMESTAMP',
  last_at: 'TIMESTAMP',
  captured_at: 'TIMESTAMP',
  known_captured_at: 'TIMESTAMP',
  is_failing: 'BOOLEAN',
  is_in_grace: 'BOOLEAN',
  found_in: [{ kind: 'VARCHAR', namespace: 'VARCHAR', name: 'VARCHAR' }],
  owning_operators: ['VARCHAR'],
};

/** Creates it for one connection. There must be a row. */
export function matchesTable(rows: Row[]): string {
  const types = Object.fromEntries(Object.keys(rows[0] ?? {}).map((column) => [column, TYPES[column] ?? 'VARCHAR']));
  const parsed = `from_json(${quote(JSON.stringify(rows))}, ${quote(JSON.stringify([types]))})`;
  return `CREATE OR REPLACE TEMP TABLE ${MATCHES} AS SELECT unnest(${parsed}, max_depth := 2)`;
}

/** Gives a query's rows what it did not pass on of the matches: where they were found, and whether they have grace. */
export function withMatchColumns(rows: Row[], matches: Row[]): Row[] {
  const ofAll = {
    found_in: distinctValues(matches, 'found_in'),
    owning_operators: distinctValues(matches, 'owning_operators'),
    is_in_grace: matches.every((match) => match.is_in_grace),
  };
  return rows.map((row) => ({ ...ofAll, ...row }));
}
