import type { Json } from '../../model/result.js';
import { type JsonRecord, textAt } from '../../common/json.js';
import { type Outline, type Span, transcode } from './fast-yaml.js';

/**
 * A document in which each object has only what identifies it. Most objects are stored without anything looking
 * further into them, so most of a dump never becomes a tree.
 */
export interface Shallow {
  document: JsonRecord;
  /** The whole of each of those objects, as JSON. Valid until the next document is read. */
  jsonOf: Map<JsonRecord, Buffer>;
}

const OPEN_MAP = 0x7b;

/** Returns undefined for anything but one object, or one plain list of them, as Kubernetes writes YAML. */
export function readShallow(yaml: Buffer, maxDepth: number): Shallow | undefined {
  const transcoded = transcode(yaml, maxDepth);
  if (!transcoded) return undefined;
  const { json, outline } = transcoded;
  const text = ({ start, end }: Span): string => json.toString('utf8', start, end);
  const jsonOf = new Map<JsonRecord, Buffer>();

  const parsed = (span: Span | undefined): Json => (span ? (JSON.parse(text(span)) as Json) : null);
  const hollow = (span: Span | undefined): Json => (span && json[span.start] === OPEN_MAP ? {} : parsed(span));
  const headOf = ({ members: { apiVersion, kind, metadata, spec, status } }: Outline): JsonRecord => ({
    apiVersion: parsed(apiVersion),
    kind: parsed(kind),
    metadata: parsed(metadata),
    spec: hollow(spec),
    status: hollow(status),
  });
  const objectOf = (mapping: Outline): JsonRecord => {
    const head = headOf(mapping);
    jsonOf.set(head, json.subarray(mapping.start, mapping.end));
    return head;
  };
  const itemsOf = ({ members }: Outline): Span | undefined => members.items ?? members.Items;

  const list = itemsOf(outline);
  if (!list) return outline.members.metadata ? { document: objectOf(outline), jsonOf } : undefined;
  // Brackets and commas aside, the mappings must be all that the list holds.
  const length = outline.items.reduce((sum, { start, end }) => sum + end - start + 1, 1);
  const isPlain = length === list.end - list.start && !outline.items.some(itemsOf);
  const document = headOf(outline);
  if (!isPlain || textAt(document, 'metadata', 'name')) return undefined;
  return { document: { ...document, items: outline.items.map(objectOf) }, jsonOf };
}
