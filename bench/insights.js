import { createHash } from 'node:crypto';
import { clusterVersion, condition, node, object, pod } from '../test/support/objects.js';

/** Text that compresses about as well as a real object's. */
function ballast(seed, lines) {
  const line = (index) =>
    `${createHash('md5').update(`${seed}/${index}`).digest('hex')} ${'is as expected; '.repeat(14)}`;
  return { 'example.com/notes': Array.from({ length: lines }, (_, index) => line(index)).join('\n') };
}

/** The files of a made-up Insights archive, as many and as large as in a real one: about 200 KB packed. */
export function* insightsFiles() {
  const file = (path, make) => [`config/${path}.json`, JSON.stringify(make({ annotations: ballast(path, 45) }))];
  const gathered = ['nodes', 'operators', 'version', 'storage_classes', 'pdbs'];
  const reports = gathered.map((name) => ({ name: `clusterconfig/${name}`, records_count: 1 }));
  yield ['insights-operator/gathers.json', JSON.stringify({ status_reports: reports })];
  yield ['config/id', clusterVersion('4.20.0').spec.clusterID];
  yield file('version', () => clusterVersion('4.20.0'));
  for (let index = 0; index < 6; index++) yield file(`node/node-${index}`, (extra) => node(`node-${index}`, extra));
  for (let index = 0; index < 34; index++) {
    const name = `part-${index}`;
    const status = { conditions: [condition('Available', 'True'), condition('Degraded', index ? 'False' : 'True')] };
    const id = `openshift-${name}/${name}`;
    yield file(`clusteroperator/${name}`, (extra) =>
      object('config.openshift.io/v1', 'ClusterOperator', name, { ...extra, status }),
    );
    yield file(`pod/${id}`, (extra) => pod(id, { ...extra, spec: { nodeName: 'node-0' } }));
    yield file(`pdbs/${id}`, (extra) => object('policy/v1', 'PodDisruptionBudget', id, extra));
    yield file(`storage/storageclasses/${name}`, (extra) => object('storage.k8s.io/v1', 'StorageClass', name, extra));
    yield file(`machineconfigs/${name}`, (extra) =>
      object('machineconfiguration.openshift.io/v1', 'MachineConfig', name, extra),
    );
  }
}
