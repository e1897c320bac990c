import type { Rows } from '../../model/rows.js';
import { type KubeObject, textAt } from '../kube-object.js';

/** Says which cluster an object is from. Every copy counts, so that two clusters are never taken for one. */
export function identityFacts({ group, kind, namespace, name, body }: KubeObject): Rows | undefined {
  if (kind === 'ClusterVersion' && group === 'config.openshift.io') {
    return { facts: [{ name: 'cluster_id', value: textAt(body, 'spec', 'clusterID') }] };
  }
  if (kind === 'ConfigMap' && namespace === 'kube-public' && name === 'microshift-version') {
    const release = [textAt(body, 'data', 'major'), textAt(body, 'data', 'minor')].filter(Boolean).join('.');
    return { facts: [{ name: 'microshift_version', value: textAt(body, 'data', 'version') ?? release }] };
  }
  return undefined;
}
