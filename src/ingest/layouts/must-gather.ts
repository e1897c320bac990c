import { anyOf, type Description, kindsNamed, type Layout, type Root } from './layout.js';

/** What the default image always gathers, and a healthy cluster may have none of. */
const ALWAYS_GATHERED = kindsNamed(
  'PersistentVolume',
  'StorageClass',
  'CSIDriver',
  'CSINode',
  'VolumeAttachment',
  'CertificateSigningRequest',
  'MutatingWebhookConfiguration',
  'ValidatingWebhookConfiguration',
  'MachineConfigPool',
  'Machine',
  'MachineSet',
  'CatalogSource',
  'ClusterServiceVersion',
  'InstallPlan',
  'OperatorGroup',
  'Subscription',
);

/** Written one file an object, but all of them when any are: an operator names the whole kind. */
const WHOLE_WHEN_PRESENT = kindsNamed('IngressController', 'PodNetworkConnectivityCheck');

/** `oc adm must-gather`, its plugin images and `oc adm inspect` all write this tree. */
export const mustGather: Layout = {
  name: 'inspect',
  markers: [/(namespaces|cluster-scoped-resources)\/.+/],
  skip: anyOf(
    /(audit_logs|host_service_logs|ingress_controllers|network_logs|static-pods)\/.+/,
    /monitoring\/(prometheus|alertmanager)\/.+\.(json|stderr)/,
    /nodes\/debug/,
    /nodes\/[^/]+\/(sysinfo.*|.+_logs_kubelet|pods_info\.json|podresources\.json|\w+_affinities\.json)/,
    /aggregated-discovery-apis?\.yaml|event-filter\.html/,
  ),
  // A cleaned dump numbers files whose names collide: `.yaml.1`.
  files: [
    { path: /namespaces\/(?<namespace>[^/]+)\/pods\/[^/]+\/[^/]+\.yaml(\.\d+)?/, kind: 'Pod', extent: 'sample' },
    { path: /namespaces\/(?<namespace>[^/]+)\/\k<namespace>\.yaml/, kind: 'Namespace', extent: 'list' },
    {
      path: /namespaces\/(?<namespace>(?!all\/)[^/]+)\/(?<group>[^/]+)\/(?<plural>[^/]+)\.(yaml|json)/,
      extent: 'list',
    },
    {
      path: /namespaces\/(?<namespace>(?!all\/)[^/]+)\/(?<group>[^/]+)\/(?<plural>[^/]+)\/[^/]+\.(yaml|json)(\.\d+)?/,
      extent: 'sample',
    },
    { path: /cluster-scoped-resources\/(?<group>[^/]+)\/(?<plural>[^/]+)\.(yaml|json)/, extent: 'list' },
    // Only the few of these that an operator points to are collected.
    {
      path: /cluster-scoped-resources\/(?<group>(rbac\.authorization|scheduling)\.k8s\.io)\/(?<plural>[^/]+)\/[^/]+/,
      extent: 'sample',
    },
    {
      path: /cluster-scoped-resources\/(?<group>[^/]+)\/(?<plural>[^/]+)\/[^/]+\.(yaml|json)(\.\d+)?/,
      extent: 'folder',
    },
  ],
  notes: /timestamp|version/,
  describe,
};

function describe({ notes, holds }: Root): Description {
  const facts = { captured_at: endOfCollection(notes.get('timestamp') ?? '') };
  const image = notes.get('version');
  if (image === undefined) return { facts };
  const isDefaultRun = image.startsWith('openshift/must-gather') && kindsNamed('Node', 'ClusterOperator').every(holds);
  const gathered = isDefaultRun ? [...ALWAYS_GATHERED, ...WHOLE_WHEN_PRESENT.filter(holds)] : [];
  return { name: 'must-gather', facts, gathered };
}

/** The latest of lines such as `2024-10-24 14:43:32.75036013 +0000 UTC m=+0.347883109`. */
function endOfCollection(timestamps: string): string | undefined {
  return [...timestamps.matchAll(/^(\S+) (\d\d:\d\d:\d\d)\S* ([+-]\d\d)(\d\d)/gm)]
    .map(([, day, time, hours, minutes]) => new Date(`${day}T${time}${hours}:${minutes}`).toJSON())
    .filter(Boolean)
    .sort()
    .at(-1);
}
