import type { Rows } from '../../model/rows.js';
import { type KubeObject, textAt } from '../kube-object.js';

/** Every copy of a ClusterVersion counts, so that two clusters are never taken for one. */
export function clusterIdFacts({ body }: KubeObject): Rows {
  return { facts: [{ name: 'cluster_id', value: textAt(body, 'spec', 'clusterID') }] };
}

export function microshiftFacts({ body }: KubeObject): Rows {
  const release = [textAt(body, 'data', 'major'), textAt(body, 'data', 'minor')].filter(Boolean).join('.');
  return { facts: [{ name: 'microshift_version', value: textAt(body, 'data', 'version') ?? release }] };
}
