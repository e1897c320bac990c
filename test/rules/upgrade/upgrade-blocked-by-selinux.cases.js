import { condition } from '../../support/objects.js';
import { clusterOperator } from '../../support/platform.js';

const storage = (reason) => clusterOperator('storage', { conditions: [condition('Upgradeable', 'False', { reason })] });
const REASON = 'SELinuxMountGAReadinessController_SELinuxMountIncompatibleWorkloads';

export default [
  {
    name: 'finds the reason among others',
    version: '5.0.2',
    objects: [storage(`VSphere_Old::${REASON}`)],
    findings: [{ subject: 'ClusterOperator/storage', severity: 'critical', upgrade: 'blocks' }],
  },
  {
    name: 'does not block a patch release',
    version: '5.0.2',
    objects: [storage(REASON)],
    options: { targetVersion: '5.0' },
    findings: [{ severity: 'info', upgrade: undefined }],
  },
  { name: 'leaves other reasons alone', objects: [storage('VSphere_Old')], status: 'passed' },
  { name: 'needs cluster operators', without: ['ClusterOperator'], status: 'not_evaluated' },
];
