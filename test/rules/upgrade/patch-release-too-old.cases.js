import { clusterVersion } from '../../support/objects.js';
import { going, nodeWith } from './builders.js';

const offered = clusterVersion('4.18.9', { status: { availableUpdates: [{ version: '4.19.1' }] } });

export default [
  {
    name: 'asks for the minimum',
    ...going('4.18.9', '4.20'),
    findings: [
      {
        severity: 'warning',
        upgrade: 'blocks',
        message: 'The upgrade to 4.19 starts from 4.18.19 or later, and the cluster runs 4.18.9.',
      },
    ],
  },
  {
    name: 'only informs with no target named',
    version: '4.18.18',
    findings: [{ severity: 'info', upgrade: undefined }],
  },
  { name: 'accepts the minimum itself', ...going('4.18.19', '4.19'), status: 'passed' },
  { name: 'believes an update that the cluster is offered', objects: [offered], status: 'passed' },
  {
    name: 'does not take that offer for one of the named patch',
    objects: [offered],
    options: { targetVersion: '4.19.20' },
    findings: [{}],
  },
  { name: 'has no bearing on a patch update', ...going('4.18.1', '4.18.9'), status: 'not_applicable' },
  { name: 'has no bearing on OKD', version: '4.15.0-0.okd-2024-03-10-010116', status: 'not_applicable' },
  {
    name: 'needs the patch release',
    version: null,
    objects: [nodeWith('a', { kubeletVersion: 'v1.31.1' }, { labels: { 'node.openshift.io/os_id': 'rhcos' } })],
    status: 'not_evaluated',
  },
  {
    name: 'sets a channel first where there is none',
    objects: [clusterVersion('4.18.9', { spec: { channel: undefined } })],
    findings: [
      {
        remedy: /Set the channel to stable-4.18, then update/,
        commands: [
          `oc patch clusterversion/version --type=merge -p '{"spec":{"channel":"stable-4.18"}}'`,
          'oc adm upgrade',
        ],
      },
    ],
  },
  {
    name: 'keeps the channel that is set',
    objects: [clusterVersion('4.18.9', { spec: { channel: 'fast-4.18' } })],
    findings: [{ remedy: /^First update/, commands: ['oc adm upgrade'] }],
  },
];
