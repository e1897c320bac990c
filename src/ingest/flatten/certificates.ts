import type { Rows } from '../../model/rows.js';
import type { KubeObject } from '../kube-object.js';

export function certificateRows(_object: KubeObject): Rows | undefined {
  return undefined;
}
