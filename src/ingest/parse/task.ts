/** The work of a parser thread: text in, rows out. */
import type { Kind } from '../../model/kinds.js';
import type { Row, Rows } from '../../model/rows.js';
import { flatten } from '../flatten/index.js';
import { at, jsonText, type KubeObject, listAt, textAt, timeAt } from '../kube-object.js';
import { expectationOf } from '../layouts/index.js';
import type { Limits } from '../limits.js';
import { objectsIn } from './objects.js';
import type { Piece } from './pieces.js';
import { redact } from './redact.js';
import { salvage } from './salvage.js';

export interface Task {
  pieces: (Piece & { path: string })[];
  limits: Limits;
}

/** A kind that a file holds or lists, and where. A Namespace counts as being in itself. */
export interface Holding extends Kind {
  namespace: string | null;
}

export interface Parsed {
  /** Each `object_id` counts from 0 within the piece. */
  rows: Rows;
  held: Holding[];
  listed: Kind[];
  syntaxFault: string | undefined;
  contentFault: string | undefined;
}

export default function parsePieces({ pieces, limits }: Task): Parsed[] {
  return pieces.map(({ path, ...piece }) => {
    const { documents, fault } = salvage(piece, limits);
    const contents = objectsIn(documents, expectationOf(path));
    const rows: Rows = {};
    const held = new Map<string, Holding>();
    for (const [id, object] of contents.objects.entries()) {
      const { group, kind } = object;
      const namespace = kind === 'Namespace' ? object.name : object.namespace;
      held.set(`${group}/${kind}/${namespace}`, { group, kind, namespace });
      redact(object);
      for (const [table, added] of Object.entries({ objects: [objectRow(object)], ...flatten(object) })) {
        for (const row of added) (rows[table] ??= []).push(Object.assign(row, { object_id: id, source_path: path }));
      }
    }
    return {
      rows,
      held: [...held.values()],
      listed: contents.listed,
      syntaxFault: fault,
      contentFault: contents.fault,
    };
  });
}

function objectRow({ group, version, kind, namespace, name, body }: KubeObject): Row {
  const { metadata } = body;
  const owners = listAt(metadata, 'ownerReferences');
  const owner = owners.find((each) => at(each, 'controller') === true) ?? owners[0];
  const resourceVersion = JSON.stringify(at(metadata, 'resourceVersion'))?.match(/^"?(\d{1,30})"?$/)?.[1];
  const text = jsonText(body);
  return {
    api_group: group,
    api_version: version,
    kind,
    namespace,
    name,
    uid: textAt(metadata, 'uid'),
    resource_version: resourceVersion,
    created_at: timeAt(metadata, 'creationTimestamp'),
    deleted_at: timeAt(metadata, 'deletionTimestamp'),
    owner_kind: textAt(owner, 'kind'),
    owner_name: textAt(owner, 'name'),
    owner_uid: textAt(owner, 'uid'),
    body: text,
    body_length: text.length,
  };
}
