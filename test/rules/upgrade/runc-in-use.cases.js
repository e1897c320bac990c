import { object } from '../../support/objects.js';
import { going } from './builders.js';

const GROUP = 'machineconfiguration.openshift.io/v1';
const PIN = '00-override-worker-generated-crio-default-container-runtime';
const labels = { pool: 'worker' };
const pool = (...sources) =>
  object(GROUP, 'MachineConfigPool', 'worker', {
    labels,
    spec: { configuration: { source: sources.map((name) => ({ name })) } },
  });
const choice = (defaultRuntime) =>
  object(GROUP, 'ContainerRuntimeConfig', 'runtime', {
    spec: { machineConfigPoolSelector: { matchLabels: labels }, containerRuntimeConfig: { defaultRuntime } },
  });

export default [
  {
    name: 'finds the MachineConfig that keeps runc',
    ...going('4.22.1', '5.0'),
    objects: [pool(PIN)],
    findings: [{ upgrade: 'risks', related: ['MachineConfigPool/worker'] }],
  },
  {
    name: 'foresees it for a cluster that will pass 4.17',
    ...going('4.16.20', '5.0'),
    objects: [pool()],
    findings: [{}],
  },
  { name: 'finds a choice of runc', version: '4.22.1', objects: [pool(), choice('runc')], findings: [{}] },
  { name: 'accepts a choice of crun', version: '4.22.1', objects: [pool(PIN), choice('crun')], status: 'passed' },
  {
    name: 'accepts that MachineConfig on OKD, which moves it to crun',
    ...going('4.22.0-okd-scos.3', '5.0'),
    objects: [pool(PIN)],
    status: 'passed',
  },
  { name: 'accepts the default', version: '4.22.1', objects: [pool()], status: 'passed' },
  {
    name: 'needs a ContainerRuntimeConfig that the pool uses',
    version: '4.22.1',
    objects: [pool(PIN, '99-worker-generated-containerruntime')],
    status: 'not_evaluated',
  },
];
