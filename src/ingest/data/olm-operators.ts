import * as v from 'valibot';
import { validate } from '../../common/validate.js';
import { jsonText } from '../../common/json.js';
import type { DataSource } from './source.js';

const Operators = v.array(
  v.object({
    /** `PACKAGE.NAMESPACE` */
    name: v.string(),
    /** What follows the first dot in the name of its ClusterServiceVersion. */
    version: v.nullish(v.string(), ''),
    csv_conditions: v.nullish(v.array(v.object({ phase: v.nullish(v.string(), '') })), []),
  }),
);

/** An Insights archive has no ClusterServiceVersions, only this summary of them. */
export const olmOperators: DataSource = {
  covers: 'olm-operators',
  claims: (path) => /(^|\/)config\/olm_operators\.json$/.test(path),
  async read(file) {
    const facts = validate(Operators, JSON.parse(await file.text())).map(({ name, version, csv_conditions }) => ({
      name: 'olm_operator',
      value: jsonText({ package: name.replace(/\.[^.]*$/, ''), version, phase: csv_conditions.at(-1)?.phase ?? '' }),
    }));
    return { facts };
  },
};
