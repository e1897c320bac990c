import { condition, object, pod } from '../../support/objects.js';
import { logOf } from '../../support/reports.js';
import { prometheusRules } from '../../support/signals.js';

export const registryLog = logOf('openshift-image-registry/image-registry-1', 'registry');

export const registryConfig = (storage, spec) =>
  object('imageregistry.operator.openshift.io/v1', 'Config', 'cluster', {
    spec: { managementState: 'Managed', replicas: 1, storage: { managementState: 'Managed', ...storage }, ...spec },
  });

export const ON_S3 = registryConfig({ s3: { bucket: 'images', regionEndpoint: 'https://s3.example.com' } });

export const ON_NFS = [
  registryConfig({ pvc: { claim: 'images' } }),
  object('v1', 'PersistentVolumeClaim', 'openshift-image-registry/images', {
    spec: { volumeName: 'nfs-1' },
    status: { phase: 'Bound' },
  }),
  object('v1', 'PersistentVolume', 'nfs-1', { spec: { nfs: { server: 'nas.example.com', path: '/images' } } }),
];

export const failedRequest = (detail) =>
  `level=error msg="response completed with error" err.code=unknown err.detail=${JSON.stringify(detail)} vars.name=shop/cart`;

export const notSynced = (error) =>
  `Progressing: Unable to apply resources: unable to sync storage configuration: ${error}`;

/** A pod that cannot pull its image from the cluster's registry. */
export const pullingPod = (message) =>
  pod('shop/cart-1', {
    spec: {
      serviceAccountName: 'cart',
      containers: [{ name: 'app', image: 'image-registry.openshift-image-registry.svc:5000/shop/cart:1' }],
    },
    status: {
      phase: 'Pending',
      conditions: [condition('Ready', 'False')],
      containerStatuses: [{ name: 'app', state: { waiting: { reason: 'ErrImagePull', message } } }],
    },
  });

/** The cases on each side of the time after which a logged fault of the storage may have been fixed. */
export const quietCases = (line) => [
  {
    name: 'is critical while the error is fresh',
    files: registryLog(line, { minutes: 14 }),
    findings: [{ severity: 'critical', remedy: /^(?!First push)/ }],
  },
  {
    name: 'only warns once the error has stopped',
    files: registryLog(line, { minutes: 16 }),
    findings: [{ severity: 'warning', message: /last logged at .* may have been fixed/, remedy: /^First push/ }],
  },
];

export const NO_ALERTS = prometheusRules();
