import { event, pod } from '../../support/objects.js';
import { catalogPod, pulling } from './builders.js';

const TIMEOUT = 'pinging container registry registry.redhat.io: dial tcp 192.0.2.1:443: i/o timeout';
const IMAGE = 'registry.redhat.io/redhat/redhat-operators:v4.20';
const backingOff = catalogPod('redhat-operators', pulling(`Back-off pulling image "${IMAGE}"`));

export default [
  {
    name: 'gives one finding, with the error from an event where the status has none',
    objects: [
      catalogPod('certified-operators', pulling(TIMEOUT)),
      backingOff,
      event(backingOff, 'Failed', `Failed to pull image "${IMAGE}": ${TIMEOUT}`),
    ],
    findings: [
      {
        subject: 'OperatorHub/cluster',
        message: /certified-operators and redhat-operators, .* i\/o timeout/,
        commands: [/disableAllDefaultSources/],
      },
    ],
  },
  {
    name: 'fires when a proxy refuses the registry',
    objects: [catalogPod('redhat-operators', pulling('Get "https://registry.redhat.io/v2/": Forbidden'))],
    findings: [{ remedy: /firewall or proxy/ }],
  },
  {
    name: 'leaves out refused credentials, and other catalogs',
    objects: [catalogPod('redhat-operators', pulling('unauthorized')), catalogPod('mirror', pulling(TIMEOUT))],
    status: 'passed',
  },
  {
    name: 'accepts a catalog whose older pod still serves',
    objects: [
      catalogPod('redhat-operators', pulling(TIMEOUT)),
      pod('openshift-marketplace/redhat-operators-old', { labels: { 'olm.catalogSource': 'redhat-operators' } }),
    ],
    status: 'passed',
  },
  { name: 'needs pods', without: ['Pod'], status: 'not_evaluated' },
];
