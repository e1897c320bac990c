import { NEEDS_LOG } from '../../support/reports.js';
import { failedRequest, ON_NFS, quietCases, registryLog } from './builders.js';

const line = failedRequest('filesystem: mkdir /registry/docker: permission denied');

export default [
  {
    name: 'names the export',
    objects: ON_NFS,
    files: registryLog(line),
    findings: [
      { message: /PersistentVolume nfs-1, NFS export nas\.example\.com:\/images\): mkdir/, remedy: /NFS server/ },
    ],
  },
  { name: 'needs no configuration', files: registryLog(line), findings: [{ message: /write to its storage:/ }] },
  {
    name: 'leaves out a user who may not push',
    files: registryLog('level=error msg="OpenShift access denied: permission denied"'),
    status: 'passed',
  },
  ...quietCases(line),
  NEEDS_LOG,
];
