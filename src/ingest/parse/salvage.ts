import { causeOf } from '../../common/errors.js';
import type { Json } from '../../model/result.js';
import { decode } from '../../common/text.js';
import { isRecord, textAt } from '../../common/json.js';
import type { Limits } from '../limits.js';
import { parseDocument } from './document.js';
import { documentsOf, isJson, listOf } from './outline.js';
import { hasClientMessage, unwrap } from './pasted.js';
import type { Piece } from './pieces.js';
import { readShallow, type Shallow } from './shallow.js';

export interface Salvage {
  documents: Json[];
  /** Why something is missing from them. */
  fault?: string;
  /** For objects that were read shallowly, their whole JSON. */
  jsonOf?: Shallow['jsonOf'];
}

/** A client's messages come before or after what it prints. */
const END_BYTES = 2048;

/** The quick way, for a piece that is whole and as Kubernetes writes it. */
export function readIntact({ bytes, ending }: Piece, limits: Limits, isLive = false): Salvage | undefined {
  const ends = (): string =>
    `${bytes.toString('latin1', 0, END_BYTES)}\n${bytes.subarray(-END_BYTES).toString('latin1').replace(/^.*/, '')}`;
  if (ending === 'cut' || (!isLive && hasClientMessage(ends()))) return undefined;
  const shallow = readShallow(bytes, limits['yaml-depth']);
  if (!shallow || (ending === 'end' && looksCut(`${bytes.toString('latin1', 0, 3)}\n`, shallow.document, isLive)))
    return undefined;
  return { documents: [shallow.document], jsonOf: shallow.jsonOf };
}

/** Parses a piece, keeping every document and list item that is intact. */
export function salvage({ bytes, ending }: Piece, limits: Limits, isLive = false): Salvage {
  const text = decode(bytes);
  if (isJson(text)) {
    const { documents, fault } = attempt(text, limits);
    if (!fault) return { documents };
  }
  const pasted = unwrap(text);
  const parts = pasted.parts
    .flatMap(documentsOf)
    .map((document, index, all) =>
      salvageDocument(document, index === all.length - 1 ? ending : 'end', limits, isLive),
    );
  const fault = pasted.fault ?? parts.find((part) => part.fault)?.fault;
  return { documents: parts.flatMap((part) => part.documents), fault };
}

function salvageDocument(text: string, ending: Piece['ending'], limits: Limits, isLive: boolean): Salvage {
  const whole = attempt(text, limits);
  if (!whole.fault) {
    // JSON that parses is whole. YAML that was cut off usually still parses.
    const isCut =
      !isJson(text) && (ending === 'cut' || (ending === 'end' && looksCut(text, whole.documents[0], isLive)));
    return isCut ? { documents: intactItems(text, false, limits), fault: 'it is cut off' } : whole;
  }
  if (whole.fault.includes('--limit') && !listOf(text)) return whole;
  if (ending === 'end' && !isJson(text) && /\n.{0,40}\n$/.test(text.slice(-42))) {
    // Clients before mid-2023 overwrote files without truncating them.
    const trimmed = text.slice(0, text.lastIndexOf('\n', text.length - 2) + 1);
    const { documents, fault } = attempt(trimmed, limits);
    if (!fault && !looksCut(trimmed, documents[0], isLive))
      return { documents, fault: 'its last line is stray, and was ignored' };
  }
  return { documents: intactItems(text, ending === 'more', limits), fault: whole.fault };
}

function attempt(text: string, limits: Limits): Salvage {
  try {
    return { documents: [parseDocument(text, limits)] };
  } catch (error) {
    return { documents: [], fault: causeOf(error) };
  }
}

/** The API server gives each of these a `status`, and that is the last key written. */
const ALWAYS_HAS_STATUS =
  /^(v1 (Node|Pod|Namespace|PersistentVolume(Claim)?)|apps\/v1 \w+(Set|ment)|\S+ CustomResourceDefinition)$/;
/** So does it these, or else an operator that the cluster cannot be without. People also write them by hand. */
const HAS_STATUS_WHEN_LIVE =
  /\.io\/v1 (Cluster(Operator|Version)|MachineConfigPool|APIService|CertificateSigningRequest|VolumeAttachment)$/;

/**
 * Kubernetes writes keys in order, so a list ends with its own `kind`. `oc adm inspect` opens files with `---`.
 * Only the two ends of `text` matter.
 */
function looksCut(text: string, document: Json | undefined, isLive: boolean): boolean {
  if (!isRecord(document)) return false;
  const { kind, items, metadata, status } = document;
  if (items !== undefined && !(typeof kind === 'string' && kind.endsWith('List'))) return !isRecord(metadata);
  if (items !== undefined || !text.startsWith('---') || !isRecord(metadata) || !metadata.creationTimestamp)
    return false;
  const type = `${textAt(document, 'apiVersion')} ${textAt(document, 'kind')}`;
  // A cut inside `metadata` takes these too.
  const isExported = !!metadata.resourceVersion || (isLive && !metadata.uid && !document.spec);
  const needsStatus = (isExported && ALWAYS_HAS_STATUS.test(type)) || (isLive && HAS_STATUS_WHEN_LIVE.test(type));
  return (needsStatus && !status) || !text.endsWith('\n');
}

/** Each item of a list that parses by itself, as a list of one. */
function intactItems(text: string, lastIsWhole: boolean, limits: Limits): Json[] {
  const list = listOf(text);
  if (!list) return [];
  const head = text.slice(0, list.starts[0]);
  return list.starts.flatMap((start, index) => {
    const end = list.starts[index + 1] ?? list.end;
    if (end === undefined && !lastIsWhole) return [];
    return attempt(list.close(head + text.slice(start, end)), limits).documents;
  });
}
