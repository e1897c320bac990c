/** The work of a parser thread: text in, rows out. */
import type { Kind } from '../../model/kinds.js';
import type { Row, Rows } from '../../model/rows.js';
import { flattenersOf } from '../flatten/index.js';
import { at, type JsonRecord, jsonText, type KubeObject, listAt, textAt, timeAt } from '../kube-object.js';
import { expectationOf } from '../layouts/index.js';
import type { Limits } from '../limits.js';
import type { Span } from './fast-yaml.js';
import { objectsIn } from './objects.js';
import type { Piece } from './pieces.js';
import { redactSecret } from './redact.js';
import { readIntact, salvage } from './salvage.js';

export interface Task {
  buffer: ArrayBuffer;
  pieces: (Span & { path: string; ending: Piece['ending'] })[];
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

export default function parsePieces({ buffer, pieces, limits }: Task): Parsed[] {
  return pieces.map(({ path, start, end, ending }) =>
    parsePiece(path, { bytes: Buffer.from(buffer, start, end - start), ending }, limits),
  );
}

function parsePiece(path: string, piece: Piece, limits: Limits): Parsed {
  const expected = expectationOf(path);
  // Reshaping needs the whole record.
  const { documents, fault, textOf } = (!expected.reshape && readIntact(piece, limits)) || salvage(piece, limits);
  const contents = objectsIn(documents, expected);
  const rows: Rows = {};
  const held = new Map<string, Holding>();
  for (const [id, found] of contents.objects.entries()) {
    const { group, kind } = found;
    const namespace = kind === 'Namespace' ? found.name : found.namespace;
    held.set(`${group}/${kind}/${namespace}`, { group, kind, namespace });
    for (const [table, added] of Object.entries(rowsOf(found, textOf?.get(found.body)))) {
      for (const row of added) (rows[table] ??= []).push(Object.assign(row, { object_id: id, source_path: path }));
    }
  }
  return { rows, held: [...held.values()], listed: contents.listed, syntaxFault: fault, contentFault: contents.fault };
}

/** With `wholeText`, the object was read shallowly, and is parsed in full only if something must look into it. */
function rowsOf(found: KubeObject, wholeText: string | undefined): Rows {
  const isSecret = found.kind === 'Secret' && found.group === '';
  const flatteners = flattenersOf(found);
  const needsBody = wholeText !== undefined && (isSecret || flatteners.length > 0);
  const object = needsBody ? { ...found, body: JSON.parse(wholeText) as JsonRecord } : found;
  if (isSecret) redactSecret(object.body);
  const text = (!isSecret && wholeText) || jsonText(object.body);
  return Object.assign({ objects: [objectRow(object, text)] }, ...flatteners.map((flatten) => flatten(object))) as Rows;
}

function objectRow({ group, version, kind, namespace, name, body }: KubeObject, text: string): Row {
  const { metadata } = body;
  const owners = listAt(metadata, 'ownerReferences');
  const owner = owners.find((each) => at(each, 'controller') === true) ?? owners[0];
  const resourceVersion = JSON.stringify(at(metadata, 'resourceVersion'))?.match(/^"?(\d{1,30})"?$/)?.[1];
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
