import { monitoringLog } from '../../support/monitoring.js';
import { object, pod } from '../../support/objects.js';

const line =
  'msg="Scrape commit failed" err="write to WAL: log samples: write /prometheus/wal/00000012: no space left on device"';
const mounting = pod('openshift-monitoring/prometheus-0', {
  spec: { volumes: [{ name: 'db', persistentVolumeClaim: { claimName: 'db-0' } }] },
});
const ofClass = (allowVolumeExpansion) => [
  mounting,
  object('v1', 'PersistentVolumeClaim', 'openshift-monitoring/db-0', { spec: { storageClassName: 'fast' } }),
  object('storage.k8s.io/v1', 'StorageClass', 'fast', { allowVolumeExpansion }),
];

export default [
  {
    name: 'fires on the repeated line',
    files: monitoringLog('prometheus', line),
    findings: [{ severity: 'critical', remedy: /retentionSize/ }],
  },
  {
    name: 'names the claim',
    objects: [mounting],
    files: monitoringLog('prometheus', line),
    findings: [{ message: /\(PVC db-0\) is full/, remedy: /^Expand each PVC if its storage class allows/ }],
  },
  {
    name: 'ignores a volume that was full hours ago',
    files: monitoringLog('prometheus', line, { minutes: 200 }),
    status: 'passed',
  },
  { name: 'needs the log', status: 'not_evaluated' },
  {
    name: 'knows that the storage class can expand',
    objects: ofClass(true),
    files: monitoringLog('prometheus', line),
    findings: [{ remedy: /^Expand each PVC, which storage class fast allows, and/ }],
  },
  {
    name: 'knows that it cannot',
    objects: ofClass(undefined),
    files: monitoringLog('prometheus', line),
    findings: [{ remedy: /^Storage class fast does not allow/, commands: [/df -h/] }],
  },
];
