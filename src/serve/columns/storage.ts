import { at, textAt } from '../../common/json.js';
import type { Json } from '../../model/result.js';
import { get, isDeleted, list, text, texts } from '../fields.js';
import { AGE, type ColumnsByKind, column, each, flag, integer, NAME, NONE, wide } from './column.js';

const MODES = { ReadWriteOnce: 'RWO', ReadOnlyMany: 'ROX', ReadWriteMany: 'RWX', ReadWriteOncePod: 'RWOP' };

const modesAt = (object: Json, path: string): string =>
  Object.entries(MODES)
    .flatMap(([mode, short]) => (texts(object, path).includes(mode) ? short : []))
    .join();

const STATUS = column('Status', (object) => (isDeleted(object) ? 'Terminating' : text(object, 'status.phase')));

const CLASSES = [
  column(
    'StorageClass',
    (object) =>
      textAt(object, 'metadata', 'annotations', 'volume.beta.kubernetes.io/storage-class') ??
      text(object, 'spec.storageClassName'),
  ),
  column('VolumeAttributesClass', 'spec.volumeAttributesClassName', '<unset>'),
];

const VOLUME_MODE = wide(column('VolumeMode', 'spec.volumeMode', '<unset>'));

function className(object: Json): string {
  const marks = ['storageclass.kubernetes.io/is-default-class', 'storageclass.beta.kubernetes.io/is-default-class'];
  const isDefault = marks.some((mark) => at(object, 'metadata', 'annotations', mark) === 'true');
  return `${text(object, 'metadata.name')}${isDefault ? ' (default)' : ''}`;
}

export const STORAGE_COLUMNS: ColumnsByKind = {
  PersistentVolume: [
    NAME,
    column('Capacity', 'spec.capacity.storage', '0'),
    column('Access Modes', (object) => modesAt(object, 'spec.accessModes')),
    column('Reclaim Policy', 'spec.persistentVolumeReclaimPolicy'),
    STATUS,
    column('Claim', (object) =>
      get(object, 'spec.claimRef')
        ? `${text(object, 'spec.claimRef.namespace')}/${text(object, 'spec.claimRef.name')}`
        : '',
    ),
    ...CLASSES,
    column('Reason', 'status.reason'),
    AGE,
    ...VOLUME_MODE,
  ],
  PersistentVolumeClaim: [
    NAME,
    STATUS,
    column('Volume', 'spec.volumeName'),
    column('Capacity', (claim) => text(claim, 'spec.volumeName') && (text(claim, 'status.capacity.storage') || '0')),
    column('Access Modes', (claim) => text(claim, 'spec.volumeName') && modesAt(claim, 'status.accessModes')),
    ...CLASSES,
    AGE,
    ...VOLUME_MODE,
  ],
  'StorageClass.storage.k8s.io': [
    column('Name', className),
    column('Provisioner', 'provisioner'),
    column('ReclaimPolicy', 'reclaimPolicy', 'Delete'),
    column('VolumeBindingMode', 'volumeBindingMode', 'Immediate'),
    flag('AllowVolumeExpansion', 'allowVolumeExpansion'),
    AGE,
  ],
  'VolumeAttachment.storage.k8s.io': [
    NAME,
    column('Attacher', 'spec.attacher'),
    column('PV', 'spec.source.persistentVolumeName'),
    column('Node', 'spec.nodeName'),
    flag('Attached', 'status.attached'),
    AGE,
  ],
  'CSINode.storage.k8s.io': [NAME, integer('Drivers', (object) => list(object, 'spec.drivers').length), AGE],
  'CSIDriver.storage.k8s.io': [
    NAME,
    flag('AttachRequired', 'spec.attachRequired', true),
    flag('PodInfoOnMount', 'spec.podInfoOnMount'),
    flag('StorageCapacity', 'spec.storageCapacity'),
    column('TokenRequests', (object) => each(object, 'spec.tokenRequests', 'audience').join(), '<unset>'),
    flag('RequiresRepublish', 'spec.requiresRepublish'),
    column('Modes', (object) => texts(object, 'spec.volumeLifecycleModes').join(), NONE),
    AGE,
  ],
};
