import { NEEDS_LOG } from '../../support/reports.js';
import { failedRequest, NO_ALERTS, ON_NFS, quietCases, registryLog } from './builders.js';

const line = failedRequest('filesystem: write /registry/docker/data: no space left on device');

export default [
  {
    name: 'names the claim',
    objects: ON_NFS,
    files: registryLog(line),
    findings: [{ message: /PersistentVolumeClaim images.* is full/, remedy: /^Expand/ }],
  },
  { name: 'forgets old lines', files: { ...registryLog(line, { minutes: 300 }), ...NO_ALERTS }, status: 'passed' },
  ...quietCases(line),
  NEEDS_LOG,
];
