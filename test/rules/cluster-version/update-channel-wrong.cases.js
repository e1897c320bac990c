import { NEEDS_CLUSTER_VERSION, reporting } from '../../support/control-plane.js';

const NOT_FOUND = {
  reason: 'VersionNotFound',
  message: 'currently reconciling cluster version not found in the "stable-4.22" channel',
};
const setChannel = (channel) => `oc patch clusterversion/version --type=merge -p '{"spec":{"channel":"${channel}"}}'`;

export default [
  {
    name: "offers the version's own channel",
    objects: [reporting('RetrievedUpdates', 'False', NOT_FOUND)],
    findings: [{ severity: 'warning', commands: [setChannel('stable-4.20')] }],
  },
  {
    name: 'only informs on a nightly build',
    objects: [reporting('RetrievedUpdates', 'False', NOT_FOUND, '4.20.0-0.nightly-2026-01-01-000000')],
    findings: [{ severity: 'info' }],
  },
  {
    name: 'only informs without a channel',
    objects: [reporting('RetrievedUpdates', 'False', { reason: 'NoChannel' })],
    findings: [{ severity: 'info' }],
  },
  { name: 'accepts retrieved updates', objects: [reporting('RetrievedUpdates', 'True')], status: 'passed' },
  {
    name: 'offers fast to a version that is not in stable yet',
    objects: [
      reporting('RetrievedUpdates', 'False', { ...NOT_FOUND, message: 'not found in the "stable-4.20" channel' }),
    ],
    findings: [{ commands: [setChannel('fast-4.20')] }],
  },
  {
    name: 'offers no channel to a version that is not even in fast',
    objects: [
      reporting('RetrievedUpdates', 'False', { ...NOT_FOUND, message: 'not found in the "fast-4.20" channel' }),
    ],
    findings: [{ commands: [] }],
  },
  NEEDS_CLUSTER_VERSION,
];
