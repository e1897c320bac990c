/** The tools that read objects and tables. */
import * as z from 'zod';
import { InputError } from '../common/errors.js';
import { KNOWN_KINDS, pluralOf, sameKind } from '../common/kinds.js';
import { abridge, nameOf } from '../common/wording.js';
import { tableReference } from '../db/reference.js';
import type { Coverage } from '../model/coverage.js';
import type { Json, ObjectRef } from '../model/result.js';
import { maskValue } from '../report/mask.js';
import { leading } from './bounds.js';
import { defineTool } from './tool.js';

const QUERY_LIMITS = { seconds: 30, rows: 200 };

const tables = defineTool({
  name: 'tables',
  description:
    "Lists the tables that the query tool can read or, given a table's name, its columns with their meaning.",
  input: z.object({ table: z.string().optional() }),
  async answer({ table }, session) {
    const all = await tableReference((await session.cluster()).db);
    if (table === undefined) return { tables: all.map(({ name, description }) => ({ name, oneRowIs: description })) };
    const found = all.find(({ name }) => name === table);
    if (!found) throw new InputError(`no table is named ${table}; leave the name out to list them`);
    return found;
  },
});

export const query = defineTool({
  name: 'query',
  description:
    `Runs one read-only DuckDB SELECT over the dump, and gives up to ${QUERY_LIMITS.rows} rows. See the tables tool ` +
    "first. objects has every object, with its JSON in body: body->>'$.spec.nodeName'. No rows proves no absence " +
    'unless the table coverage has the kind as complete. Times are UTC; count ages from cluster.captured_at. ' +
    'Findings are in no table: use the findings tool.',
  input: z.object({ sql: z.string() }),
  async answer({ sql }, session) {
    const { columns, rows, isCut } = await (await session.cluster()).query(sql, QUERY_LIMITS);
    const shown = leading(rows, maskValue);
    const note = `Only the first ${shown.length} rows are shown. Narrow the query, aggregate, or use OFFSET.`;
    return {
      columns: maskValue(columns),
      rows: shown,
      ...((isCut || shown.length < rows.length) && { truncated: true, note }),
    };
  },
});

type Found = ObjectRef & { id: number; group: string };

const NAMED = `
  SELECT object_id AS id, api_group AS "group", kind, namespace, name FROM objects
  WHERE name = $name AND ($namespace IS NULL OR namespace IS NULL OR namespace = $namespace)
  ORDER BY ALL`;

const WHOLE_KINDS = `
  SELECT api_group AS "group", kind, namespace, state FROM coverage
  WHERE state = 'complete' AND api_group IS NOT NULL AND (namespace IS NULL OR namespace = $namespace)`;

/** As `oc` takes it: `Pod`, `pods` or `ingresses.config.openshift.io`. */
function isOfKind(written: string, { kind, group }: Pick<Coverage, 'kind' | 'group'>): boolean {
  const [name = '', ...domain] = written.toLowerCase().split('.');
  return [kind.toLowerCase(), pluralOf(kind)].includes(name) && (domain.length === 0 || domain.join('.') === group);
}

const getObject = defineTool({
  name: 'get_object',
  description:
    'One Kubernetes object as JSON, as it was at the capture. Secret values, credentials and environment values are ' +
    'masked. A large object is cut, and path reads a part of it whole. If it is missing, the error says whether it ' +
    'did not exist or was not collected.',
  input: z.object({
    kind: z.string().describe('Such as Pod, or Ingress.config.openshift.io where several groups have the kind'),
    name: z.string(),
    namespace: z.string().optional(),
    path: z.array(z.string()).default([]).describe('Keys that lead to a part, such as ["status", "conditions"]'),
  }),
  async answer({ kind, name, namespace = null, path }, session) {
    const { db } = await session.cluster();
    const named = await db.select<Found>(NAMED, { name, namespace });
    const [found, ...others] = named.filter((each) => isOfKind(kind, each));
    const wanted = `${kind} ${nameOf({ namespace, name })}`;
    if (!found) {
      // A bare `Ingress` is the usual one, of which OpenShift's Ingress configuration proves nothing.
      const usual = KNOWN_KINDS.find((each) => isOfKind(kind, each));
      const complete = await db.select<Coverage>(WHOLE_KINDS, { namespace });
      const isWhole = complete.some((each) => (usual ? sameKind(each, usual) : isOfKind(kind, each)));
      throw new InputError(
        isWhole
          ? `${wanted} did not exist: the dump holds all of that kind there`
          : `the dump lacks ${wanted}, and may not have collected it, so it may well exist`,
      );
    }
    if (others.length > 0) {
      const choices = [found, ...others].map(
        (each) => `${[each.kind, each.group].filter(Boolean).join('.')} ${nameOf(each)}`,
      );
      throw new InputError(`${wanted} could be ${abridge(choices, 10)}; give the group or the namespace`);
    }
    const [row] = await db.select<{ body: Json; source: string }>(
      'SELECT body, source_path AS source FROM objects WHERE object_id = $id',
      { id: found.id },
    );
    return { source: row?.source, object: path.reduce(partOf, maskValue(row?.body ?? null)) };
  },
});

function partOf(value: Json, key: string): Json {
  const parts = new Map(typeof value === 'object' && value !== null ? Object.entries(value) : []);
  if (!parts.has(key))
    throw new InputError(`there is no ${key} at that path; it has ${abridge([...parts.keys()], 30)}`);
  return parts.get(key) ?? null;
}

const explainPod = defineTool({
  name: 'explain_pod',
  description:
    "Says what keeps a Pending pod off each node, by all of the scheduler's filters and not only the first that " +
    'fails, and the smallest change that would get it scheduled.',
  input: z.object({ namespace: z.string(), pod: z.string() }),
  async answer({ namespace, pod }, session) {
    const explanation = await (await session.cluster()).explain(`${namespace}/${pod}`);
    return maskValue(explanation as unknown as Json);
  },
});

export const OBJECT_TOOLS = [tables, query, getObject, explainPod];
