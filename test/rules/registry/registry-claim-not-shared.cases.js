import { condition, event, pod } from '../../support/objects.js';

const waiting = pod('openshift-image-registry/image-registry-2', {
  status: { phase: 'Pending', conditions: [condition('Ready', 'False')] },
});
const refusal = event(
  waiting,
  'FailedAttachVolume',
  'Multi-Attach error for volume "pv-1" Volume is already used by pod(s) image-registry-1',
);

export default [
  {
    name: 'fires while another replica has the volume',
    objects: [waiting, refusal, pod('openshift-image-registry/image-registry-1')],
    findings: [{ subject: 'Config/cluster' }],
  },
  { name: 'leaves out a stale attachment', objects: [waiting, refusal], status: 'passed' },
  { name: 'needs events', status: 'not_evaluated' },
  { name: 'needs pods', objects: [refusal], collected: ['Event'], without: ['Pod'], status: 'not_evaluated' },
];
