import type { Rows } from '../../model/rows.js';
import type { KubeObject } from '../kube-object.js';
import { certificateRows } from './certificates.js';
import { crdSchemaRows } from './crd-schema.js';
import { identityFacts } from './identity.js';

/**
 * Turns what SQL cannot read well into rows, and returns none for objects that are not its business.
 * Every row gains `object_id` and `source_path`. It runs on each copy of an object, so join its rows to `objects`.
 */
type Flattener = (object: KubeObject) => Rows | undefined;

const FLATTENERS: Flattener[] = [identityFacts, crdSchemaRows, certificateRows];

export function flatten(object: KubeObject): Rows {
  return Object.assign({}, ...FLATTENERS.map((flattener) => flattener(object))) as Rows;
}
