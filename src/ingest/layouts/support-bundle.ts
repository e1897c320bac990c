import type { Json } from '../../model/result.js';
import { textAt } from '../../common/json.js';
import { anyOf, type FilePattern, type Layout } from './layout.js';

/** The file and folder names that are not API plurals. */
const ODD_NAMES: Record<string, string> = {
  'custom-resource-definitions': 'CustomResourceDefinition',
  'storage-classes': 'StorageClass',
  'pod-disruption-budgets': 'PodDisruptionBudget',
  'network-policy': 'NetworkPolicy',
  'resource-quotas?': 'ResourceQuota',
  'mutating-webhook-configurations': 'MutatingWebhookConfiguration',
  'validating-webhook-configurations': 'ValidatingWebhookConfiguration',
  clusterRoleBindings: 'ClusterRoleBinding',
  ingress: 'Ingress',
  pvcs: 'PersistentVolumeClaim',
  pvs: 'PersistentVolume',
};

function list(name: string, kind?: string): FilePattern {
  return { path: new RegExp(`cluster-resources/${name}(/(?<namespace>[^/]+))?\\.json`), kind, extent: 'list' };
}

/** A Replicated troubleshoot bundle. */
export const supportBundle: Layout = {
  name: 'support-bundle',
  markers: [/cluster-resources\/.+/],
  skip: anyOf(
    /cluster-resources\/(groups|license|resources|pod-disruption-budgets-info)\.json/,
    /cluster-resources\/(auth-cani-list|image-pull-secrets)\/.+/,
    /cluster-resources\/([^/]+\/)?[^/]*-errors\.json/,
  ),
  files: [
    ...Object.entries(ODD_NAMES).map(([name, kind]) => list(name, kind)),
    {
      path: /cluster-resources\/custom-resources\/(?<plural>[^/.]+)\.(?<group>[^/]+?)(\/(?<namespace>[^/]+))?\.(json|yaml)/,
      extent: 'list',
    },
    { ...list('namespaces', 'Namespace'), needsListForm: true },
    { ...list('(?<plural>[^/]+)'), matchesOthers: true },
  ],
  otherFiles: 'foreign',
  // Newer bundles hold each custom resource twice, and redaction often breaks the YAML.
  twinOf: (path) => (path.endsWith('.yaml') ? path.replace(/yaml$/, 'json') : undefined),
  notes: /cluster-info\/cluster_version\.json/,
  describe({ location, notes }) {
    const [, day, time] = /support-bundle-(\d{4}-\d\d-\d\d)T(\d\d_\d\d_\d\d)/.exec(location) ?? [];
    const version = JSON.parse(notes.get('cluster-info/cluster_version.json') ?? '{}') as Json;
    const named = time && `${day}T${time.replaceAll('_', ':')}Z`;
    // The name is by the collecting machine's clock, in an unknown zone, so the objects' own times may correct it.
    return { facts: { kubernetes_version: textAt(version, 'string'), seen_at: named } };
  },
};

/** A troubleshoot bundle made with host collectors alone, as when the cluster is down or not yet installed. */
export const hostBundle: Layout = {
  name: 'support-bundle',
  markers: [/host-collectors\/.+/],
  skip: /host-collectors\/.+/,
  files: [],
  otherFiles: 'foreign',
  describe: () => ({
    refusal: 'it is a support bundle with host data only; collect one with the clusterResources collector',
  }),
};
