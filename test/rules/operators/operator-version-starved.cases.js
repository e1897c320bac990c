import { object, ownedBy, pod, workload } from '../../support/objects.js';
import { acs, central, ELECT, pinned, sideBySide, uninspected } from './builders.js';

const electing = { args: ELECT };
const lease = object('coordination.k8s.io/v1', 'Lease', 'rhacs/bf7ea6a2.stackrox.io', {
  spec: { holderIdentity: 'cut-short-x7k2p_0b5c' },
});

/** The pod's name tells nothing, as with a long Deployment name. */
function ledBy(deployment) {
  const replicaSet = ownedBy(deployment, workload('ReplicaSet', 'rhacs/replicas'));
  return [lease, replicaSet, ownedBy(replicaSet, pod('rhacs/cut-short-x7k2p'))];
}

const [older, newer] = [pinned('4.1.0', electing), pinned('4.2.0', electing)];

export default [
  {
    name: 'warns of two 3.74 versions, from the Deployments alone',
    objects: [acs('3.74.0', electing), acs('3.74.1', { args: ['--leader-elect=true'] })],
    findings: [
      {
        subject: 'Deployment/rhacs/rhacs-operator-3.74.0',
        severity: 'warning',
        message: /Lease bf7ea6a2.stackrox.io, so only one of them works\.$/,
      },
    ],
  },
  {
    name: 'only warns when whichever leads serves every resource',
    objects: [acs('3.74.0', electing), acs('3.74.1', electing), central('a')],
    findings: [{ severity: 'warning' }],
  },
  {
    name: 'is critical when each has a resource of its own, whoever leads',
    objects: sideBySide(electing, ['4.1.0', '4.2.0']),
    findings: [{ severity: 'critical', message: /at least one of tenant-1\/central, tenant-2\/central/ }],
  },
  {
    name: 'names the holder and what starves',
    objects: [older, newer, ledBy(older), central('a', '4.1.0'), central('b', '4.2.0')],
    findings: [
      { severity: 'critical', message: /Deployment rhacs-operator-4.1.0 holds it\. Nothing reconciles b\/central\./ },
    ],
  },
  {
    name: 'only warns when the waiting version has no resource',
    objects: [older, newer, ledBy(older), central('a', '4.1.0')],
    findings: [{ severity: 'warning' }],
  },
  {
    name: "names the holder's pod when that was not collected",
    objects: [older, newer, lease, central('a', '4.1.0')],
    findings: [{ severity: 'warning', message: /Pod cut-short-x7k2p holds it/ }],
  },
  {
    name: 'accepts election switched off',
    objects: [older, pinned('4.2.0', { args: ['--leader-elect=false'] })],
    status: 'passed',
  },
  {
    name: 'accepts another namespace',
    objects: [older, pinned('4.2.0', { id: 'other/acs', ...electing })],
    status: 'passed',
  },
  {
    name: 'accepts standby replicas, a roll-out and a version scaled to zero',
    objects: [
      pinned('4.1.0', { ...electing, spec: { replicas: 2 } }),
      ['old', 'new'].map((name) => ownedBy(older, workload('ReplicaSet', `rhacs/${name}`, { spec: older.spec }))),
      pinned('4.2.0', { ...electing, spec: { replicas: 0 } }),
    ],
    status: 'passed',
  },
  uninspected,
];
