import { count } from '../../common/wording.js';
import type { Json } from '../../model/result.js';
import { at, isRecord, type JsonRecord, listAt, textAt } from '../../common/json.js';
import { type Description, type FilePattern, type Gathered, kindsNamed, type Layout, type Root } from './layout.js';

/** The gatherers that record every object of a kind, with where they put them. Half of the objects name no kind. */
const GATHERERS: Record<string, [kind: string, path: RegExp]> = {
  authentication: ['Authentication', /config\/authentication\.json/],
  cluster_apiserver: ['APIServer', /config\/apiserver\.json/],
  feature_gates: ['FeatureGate', /config\/featuregate\.json/],
  image: ['Image', /config\/image\.json/],
  infrastructures: ['Infrastructure', /config\/infrastructure\.json/],
  ingress: ['Ingress.config.openshift.io', /config\/ingress\.json/],
  machine_config_pools: ['MachineConfigPool', /config\/machineconfigpools\/.+\.json/],
  machine_sets: ['MachineSet', /machinesets\/.+\.json/],
  machines: ['Machine', /config\/machines\/.+\.json/],
  mutating_webhook_configurations: ['MutatingWebhookConfiguration', /config\/mutatingwebhookconfigurations\/.+\.json/],
  networks: ['Network', /config\/network\.json/],
  nodes: ['Node', /config\/node\/[^/]+\.json/],
  oauths: ['OAuth', /config\/oauth\.json/],
  operators: ['ClusterOperator', /config\/clusteroperator\/[^/]+\.json/],
  proxies: ['Proxy', /config\/proxy\.json/],
  schedulers: ['Scheduler', /config\/schedulers\/.+\.json/],
  storage_classes: ['StorageClass', /config\/storage\/storageclasses\/.+\.json/],
  validating_webhook_configurations: [
    'ValidatingWebhookConfiguration',
    /config\/validatingwebhookconfigurations\/.+\.json/,
  ],
  version: ['ClusterVersion', /config\/version\.json/],
};

const SAMPLES: Omit<FilePattern, 'extent'>[] = [
  { path: /config\/pod\/(?<namespace>[^/]+)\/[^/]+\.json/, kind: 'Pod' },
  // Since 4.14 only those of the platform's namespaces are gathered.
  { path: /config\/pdbs\/.+\.json/, kind: 'PodDisruptionBudget' },
  { path: /config\/crd\/[^/]+\.json/, kind: 'CustomResourceDefinition' },
  { path: /config\/persistentvolumes\/[^/]+\.json/, kind: 'PersistentVolume' },
  { path: /config\/machineconfigs\/[^/]+\.json/, kind: 'MachineConfig' },
  { path: /config\/machine(healthchecks|autoscalers)\/.+\.json/ },
  {
    path: /config\/certificatesigningrequests\/[^/]+\.json/,
    kind: 'CertificateSigningRequest',
    reshape: signingRequest,
  },
  { path: /config\/clusteroperator\/imageregistry[^/]+\/config\/[^/]+\.json/, reshape: registryObject('Config') },
  {
    path: /config\/clusteroperator\/imageregistry[^/]+\/imagepruner\/[^/]+\.json/,
    reshape: registryObject('ImagePruner'),
  },
  { path: /config\/clusteroperator\/[^/]+\/[^/]+\/((?<namespace>[^/]+)\/)?[^/]+\.json/, reshape: operatorConfig },
  {
    path: /(?<!cluster-resources\/)events\/(?<namespace>[^/]+)\.json/,
    kind: 'Event',
    reshape: (event, index) => ({ metadata: { name: `insights-event-${index + 1}` }, ...event }),
  },
];

/** The archive that the Insights operator uploads. Only `gathers.json` can vouch that it holds all of a kind. */
export const insights: Layout = {
  name: 'insights',
  markers: [/config\/(id|version\.json)|insights-operator\/gathers\.json/],
  skip: /config\/configmaps\/[^/]+\/[^/]+\/[^/]+|config\/(tsdb|workload_info|running_containers)\.json/,
  files: [...Object.values(GATHERERS).map(([kind, path]) => ({ kind, path })), ...SAMPLES].map((pattern) => ({
    ...pattern,
    extent: 'sample',
  })),
  otherFiles: 'sample',
  notes: /config\/id|insights-operator\/gathers\.json/,
  describe,
};

function describe({ location, notes, paths, holds }: Root): Description {
  const [, day, ...time] = /insights-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)/.exec(location) ?? [];
  const reports = listAt(JSON.parse(notes.get('insights-operator/gathers.json') ?? '{}') as Json, 'status_reports');
  const gathered: Gathered[] = [];
  const lost: Description['lost'] = [];
  let listsOperators = false;
  for (const report of reports) {
    const name = textAt(report, 'name')?.replace('clusterconfig/', '') ?? '';
    const [kindName, pattern] = (Object.hasOwn(GATHERERS, name) && GATHERERS[name]) || [];
    const hadTrouble = ['errors', 'warnings'].some((key) => listAt(report, key).length > 0) || at(report, 'panic');
    const [kind] = kindName ? kindsNamed(kindName) : [];
    const records = Number(at(report, 'records_count'));
    // With no operator it writes no file.
    if (name === 'olm_operators')
      listsOperators = !hadTrouble && (records === 0 || paths.includes('config/olm_operators.json'));
    if (!kind || !pattern || hadTrouble) continue;
    // This gatherer also records each operator's own resources, and that of the version its operator's pods.
    const own = new RegExp(`^(?:${name === 'operators' ? 'config/clusteroperator/.+' : pattern.source})$`);
    const written = name === 'version' ? Math.min(records, 1) : records;
    const found = paths.filter((path) => own.test(path)).length;
    if (found < written) {
      const message = `it reports ${count(written, 'file')} from the ${name} gatherer, and the archive has ${found}`;
      lost.push({ ...kind, path: 'insights-operator/gathers.json', message });
    } else if (records === 0 || holds(kind)) gathered.push(kind);
  }
  return {
    gathered,
    lost,
    facts: {
      cluster_id: notes.get('config/id')?.trim(),
      captured_at: day && `${day}T${time.join(':')}Z`,
      ...(listsOperators && { olm_operators_listed: 'true' }),
    },
  };
}

/** These are saved as `{apiVersion, kind, name, spec}`. */
function operatorConfig({ name = null, ...rest }: JsonRecord): JsonRecord {
  return { metadata: { name }, ...rest };
}

function registryObject(kind: string): (record: JsonRecord) => JsonRecord {
  return (record) => ({ apiVersion: 'imageregistry.operator.openshift.io/v1', kind, ...operatorConfig(record) });
}

function signingRequest(record: JsonRecord): JsonRecord {
  const { ObjectMeta: metadata, Spec: spec, Status: status } = record;
  if (!isRecord(metadata)) return record;
  return {
    metadata,
    spec: { username: at(spec, 'Username') ?? null, usages: listAt(spec, 'Usages') },
    status: { conditions: listAt(status, 'Conditions') },
  };
}
