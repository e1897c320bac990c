import { event, minutesAgo, pod } from '../../support/objects.js';
import { claim, storageClass } from './builders.js';

const pending = (fields) => claim('Pending', { storageClassName: 'fast' }, fields);
const lazy = storageClass('fast', { volumeBindingMode: 'WaitForFirstConsumer' });
const selected = pending({ annotations: { 'volume.kubernetes.io/selected-node': 'worker-1' } });
const refusal = event(pending(), 'ProvisioningFailed', 'quota exceeded');
const consumer = (minutes) =>
  pod('shop/db', {
    metadata: { creationTimestamp: minutesAgo(minutes) },
    spec: { nodeName: '', volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] },
    status: { phase: 'Pending', conditions: [] },
  });

export default [
  {
    name: 'fires on a claim that is not provisioned, and quotes why',
    objects: [pending(), storageClass('fast'), consumer(60), refusal],
    findings: [
      {
        subject: 'PersistentVolumeClaim/shop/data',
        message: 'Claim shop/data is Pending: class fast has not provided a volume. Its last warning: quota exceeded',
        related: ['Pod/shop/db'],
      },
    ],
  },
  {
    name: 'fires on a lost claim',
    objects: [claim('Lost', { volumeName: 'pv-1' })],
    findings: [{ message: /is Lost: its volume pv-1 is gone/ }],
  },
  {
    name: 'fires on a class that does not exist',
    objects: [pending()],
    collected: ['StorageClass'],
    findings: [{ message: /class fast does not exist/ }],
  },
  {
    name: 'fires on a claim with no class',
    objects: [claim('Pending', {})],
    findings: [{ message: /no storage class/ }],
  },
  {
    name: 'fires on a claim that names its volume, whatever its class',
    objects: [claim('Pending', { storageClassName: 'fast', volumeName: 'pv-1' }), lazy],
    findings: [{ message: /the volume that it names, pv-1,/ }],
  },
  {
    name: 'fires once the first consumer has a node',
    objects: [selected, lazy, consumer(60)],
    findings: [{ since: minutesAgo(60) }],
  },
  {
    name: 'fires when the provisioner sends the first consumer back',
    objects: [pending(), lazy, consumer(60), refusal],
    findings: [{ message: /quota exceeded/ }],
  },
  { name: 'accepts a claim that waits for its first consumer', objects: [pending(), lazy], status: 'passed' },
  { name: 'accepts one whose consumer fits no node', objects: [pending(), lazy, consumer(60)], status: 'passed' },
  { name: 'accepts an old claim whose consumer is new', objects: [selected, lazy, consumer(1)], status: 'passed' },
  {
    name: 'accepts a new claim',
    objects: [pending({ metadata: { creationTimestamp: minutesAgo(1) } }), storageClass('fast')],
    status: 'passed',
  },
  {
    name: 'cannot judge a Pending claim without its class',
    objects: [pending()],
    status: 'not_evaluated',
    reason: /lacks the StorageClass/,
  },
  { name: 'needs claims', without: ['PersistentVolumeClaim'], status: 'not_evaluated' },
];
