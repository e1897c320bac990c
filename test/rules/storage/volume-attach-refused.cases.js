import { startCases, warned } from '../network/builders.js';
import { boundVolume } from './builders.js';

const unattached = (error, options) =>
  warned('FailedAttachVolume', `AttachVolume.Attach failed for volume "pv-1" : ${error}`, {
    objects: [boundVolume],
    ...options,
  });

export default [
  ...startCases(unattached, "The resource 'volume' is in use.", { message: /attached to another machine/ }),
  { name: 'knows a deleted disk', ...unattached('InvalidVolume.NotFound'), findings: [{ message: /is not found/ }] },
  { name: 'knows a full node', ...unattached('AttachmentLimitExceeded'), findings: [{ remedy: /^Cordon worker-1/ }] },
  { name: 'needs pods', collected: ['Event'], without: ['Pod'], status: 'not_evaluated' },
];
