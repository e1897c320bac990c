/** Which cluster an object is of. Every copy counts, so that two clusters are never taken for one. */
import type { Rows } from '../../model/rows.js';
import { INSTALLED_NAMESPACES, PERMANENT_NAMESPACES, uidFact } from '../clusters/identity.js';
import { textAt } from '../../common/json.js';
import type { KubeObject } from '../kube-object.js';
import type { FlattenerEntry } from './index.js';

/** What Insights, must-gather-clean, support bundles and OpenShift CI write in place of a name. */
const MASKED = /xxxx|[<*]|obfuscated|redacted|domain\d{10}|x-ipv[46]-/i;

export const IDENTITY_FLATTENERS: FlattenerEntry[] = [
  [{ group: 'config.openshift.io', kind: 'ClusterVersion' }, clusterVersionFacts],
  [{ group: 'config.openshift.io', kind: 'Infrastructure', name: 'cluster' }, infrastructureFacts],
  [{ group: 'hypershift.openshift.io', kind: 'HostedCluster' }, hostedClusterFacts],
  [{ group: '', kind: 'Service', namespace: 'default', name: 'kubernetes' }, uidFacts],
  ...[...PERMANENT_NAMESPACES, ...INSTALLED_NAMESPACES].map(
    (name): FlattenerEntry => [{ group: '', kind: 'Namespace', name }, uidFacts],
  ),
  [{ group: '', kind: 'ConfigMap', namespace: 'kube-public', name: 'microshift-version' }, microshiftFacts],
];

function clusterVersionFacts(object: KubeObject): Rows {
  return uidFacts(object, { cluster_id: textAt(object.body, 'spec', 'clusterID') });
}

function infrastructureFacts(object: KubeObject): Rows {
  return uidFacts(object, {
    infrastructure_name: textAt(object.body, 'status', 'infrastructureName'),
    api_server_url: textAt(object.body, 'status', 'apiServerURL'),
  });
}

/** A manifest does not show where it was applied. */
function hostedClusterFacts({ body }: KubeObject): Rows {
  return unmasked({ hosted_cluster_id: textAt(body, 'metadata', 'uid') && textAt(body, 'spec', 'clusterID') });
}

type Values = Record<string, string | undefined>;

function uidFacts({ kind, name, body }: KubeObject, others: Values = {}): Rows {
  return unmasked({ [uidFact(kind, name)]: textAt(body, 'metadata', 'uid'), ...others });
}

function unmasked(values: Values): Rows {
  const facts = Object.entries(values).map(([name, value]) => ({ name, value }));
  return { facts: facts.filter(({ value }) => value && !MASKED.test(value)) };
}

function microshiftFacts({ body }: KubeObject): Rows {
  const release = [textAt(body, 'data', 'major'), textAt(body, 'data', 'minor')].filter(Boolean).join('.');
  return { facts: [{ name: 'microshift_version', value: textAt(body, 'data', 'version') ?? release }] };
}
