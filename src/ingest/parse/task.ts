/** The work of a parser thread: text in, rows out. */
import type { Kind } from '../../model/coverage.js';
import type { Json } from '../../model/result.js';
import type { Row, Rows } from '../../model/rows.js';
import { flattenersOf } from '../flatten/index.js';
import { at, isRecord, type JsonRecord, jsonText, listAt, textAt, timeAt } from '../../common/json.js';
import type { KubeObject } from '../kube-object.js';
import { expectationOf } from '../layouts/index.js';
import type { Limits } from '../limits.js';
import type { Span } from './fast-yaml.js';
import { type Contents, objectsIn } from './objects.js';
import type { Piece } from './pieces.js';
import { redactSecret } from './redact.js';
import { addMentions, type Mentions } from './references.js';
import { readIntact, salvage } from './salvage.js';

export interface Task {
  /** The text of the pieces. The rows that come back point into it, so it is not to be used again before they are. */
  buffer: SharedArrayBuffer;
  pieces: (Span & { path: string; ending: Piece['ending'] })[];
  limits: Limits;
}

/** A kind that a file holds or lists, and where. A Namespace counts as being in itself. */
export interface Holding extends Kind {
  namespace: string | null;
}

/** What the survey needs to know of a file's objects. */
export interface Inventory extends Mentions, Pick<Contents, 'listed' | 'lists' | 'unlisted'> {
  held: Holding[];
}

export interface Parsed {
  /** Each `object_id` counts from 0 within the piece. */
  rows: Rows;
  inventory: Inventory;
  /** It parses, and nothing in it claims to be an object. */
  isOtherData: boolean;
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
  const { reshape, isLive } = expected;
  // Reshaping needs the whole record.
  const { documents, fault, jsonOf } =
    (!reshape && readIntact(piece, limits, isLive)) || salvage(piece, limits, isLive);
  const contents = objectsIn(documents, expected);
  const rows: Rows = {};
  const held = new Map<string, Holding>();
  const mentions: Mentions = { ids: [], references: [], related: [] };
  // The piece has been read, so its room can carry the JSON back. As strings it would cost both threads' collectors.
  let used = 0;
  const carried = (json: Buffer): Buffer | string =>
    used + json.length > piece.bytes.length
      ? json.toString()
      : piece.bytes.subarray(used, (used += json.copy(piece.bytes, used)));
  for (const [id, found] of contents.objects.entries()) {
    const json = jsonOf?.get(found.body);
    const { group, kind } = found;
    const namespace = kind === 'Namespace' ? found.name : found.namespace;
    held.set(`${group}/${kind}/${namespace}`, { group, kind, namespace });
    addMentions(mentions, found, () => (json ? (JSON.parse(json.toString()) as JsonRecord) : found.body));
    for (const [table, added] of Object.entries(rowsOf(found, json && carried(json)))) {
      for (const row of added) (rows[table] ??= []).push(Object.assign(row, { object_id: id, source_path: path }));
    }
  }
  const { listed, lists, unlisted, fault: contentFault } = contents;
  const inventory = { ...mentions, held: [...held.values()], listed, lists, unlisted };
  const isOtherData = !fault && held.size === 0 && documents.length > 0 && documents.every(isData);
  return { rows, inventory, isOtherData, syntaxFault: fault, contentFault };
}

function isData(document: Json): boolean {
  if (Array.isArray(document)) return document.filter(isRecord).every(isData);
  const isTyped = at(document, 'kind') && at(document, 'apiVersion');
  return isRecord(document) && !isTyped && !['metadata', 'items', 'Items'].some((key) => document[key]);
}

/** With `json`, the object was read shallowly, and is parsed in full only if something must look into it. */
function rowsOf(found: KubeObject, json: Buffer | string | undefined): Rows {
  const isSecret = found.kind === 'Secret' && found.group === '';
  const flatteners = flattenersOf(found);
  const needsBody = json !== undefined && (isSecret || flatteners.length > 0);
  const object = needsBody ? { ...found, body: JSON.parse(json.toString()) as JsonRecord } : found;
  if (isSecret) redactSecret(object.body);
  const text = (!isSecret && json) || jsonText(object.body);
  return Object.assign({ objects: [objectRow(object, text)] }, ...flatteners.map((flatten) => flatten(object))) as Rows;
}

function objectRow({ group, version, kind, namespace, name, body }: KubeObject, text: Buffer | string): Row {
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
    body_length: Buffer.byteLength(text),
  };
}
