import { pod } from '../../support/objects.js';
import { clusterOperator } from '../../support/platform.js';
import { degraded, NEEDS_LOG } from '../../support/reports.js';
import { failedRequest, ON_S3, quietCases, registryLog } from './builders.js';

export default [
  {
    name: 'names the bucket',
    objects: [ON_S3],
    files: registryLog(failedRequest('s3aws: NoSuchBucket: The specified bucket does not exist')),
    findings: [{ message: /storage images .*NoSuchBucket/ }],
  },
  {
    name: 'leaves out a missing object',
    objects: [pod('openshift-image-registry/image-registry-1'), clusterOperator('image-registry')],
    files: registryLog(failedRequest('s3aws: Path not found: /docker')),
    status: 'passed',
  },
  {
    name: "leaves out another component's storage",
    objects: [pod('openshift-image-registry/image-registry-1'), degraded('storage', 'azure: ContainerNotFound')],
    files: registryLog('listening'),
    status: 'passed',
  },
  ...quietCases(failedRequest('s3aws: NoSuchBucket')),
  NEEDS_LOG,
];
