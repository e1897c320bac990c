import { pod } from '../../support/objects.js';
import { clusterOperator } from '../../support/platform.js';
import { degraded, NEEDS_LOG } from '../../support/reports.js';
import { failedRequest, notSynced, ON_S3, quietCases, registryLog } from './builders.js';

export default [
  {
    name: 'names the bucket',
    objects: [ON_S3],
    files: registryLog(failedRequest('s3aws: InvalidAccessKeyId: The key does not exist.\n\tstatus code: 403')),
    findings: [
      {
        message: /s3 storage images at https:\/\/s3\.example\.com: InvalidAccessKeyId/,
        remedy: /In manual mode.* do not delete it/,
      },
    ],
  },
  {
    name: "fires on the operator's own check",
    objects: [degraded('image-registry', notSynced('googleapi: Error 403: no storage.buckets.get access'))],
    findings: [{ severity: 'critical', message: /Error 403/ }],
  },
  {
    name: 'leaves out a refusal by another registry',
    objects: [pod('openshift-image-registry/image-registry-1'), clusterOperator('image-registry')],
    files: registryLog(failedRequest('unable to pull manifest: AccessDenied')),
    status: 'passed',
  },
  {
    name: "leaves out another component's storage",
    objects: [pod('openshift-image-registry/image-registry-1'), degraded('storage', 'azure: AuthorizationFailed')],
    files: registryLog('listening'),
    status: 'passed',
  },
  ...quietCases(failedRequest('s3aws: InvalidAccessKeyId')),
  NEEDS_LOG,
];
