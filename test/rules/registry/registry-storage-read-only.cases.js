import { NEEDS_LOG } from '../../support/reports.js';
import { failedRequest, NO_ALERTS, ON_NFS, quietCases, registryLog } from './builders.js';

const failing = (error, options) => registryLog(failedRequest(`filesystem: mkdir /registry/docker: ${error}`), options);

export default [
  {
    name: 'fires on a read-only volume',
    files: failing('read-only file system'),
    findings: [{ message: /is read-only/ }],
  },
  {
    name: 'fires on a stale mount',
    objects: ON_NFS,
    files: failing('stale NFS file handle'),
    findings: [{ message: /lost the mount/ }],
  },
  {
    name: 'accepts a single failure',
    files: { ...failing('stale NFS file handle', { times: 1 }), ...NO_ALERTS },
    status: 'passed',
  },
  ...quietCases(failedRequest('filesystem: mkdir /registry/docker: read-only file system')),
  NEEDS_LOG,
];
