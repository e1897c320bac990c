import type { JsonRecord } from '../common/json.js';

/** An object with its identity settled. Nothing in `body` can be trusted to have the right type. */
export interface KubeObject {
  group: string;
  version: string | undefined;
  kind: string;
  namespace: string | null;
  name: string;
  body: JsonRecord;
}
