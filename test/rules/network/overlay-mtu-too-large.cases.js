import { minutesAgo } from '../../support/objects.js';
import { worker } from '../../support/platform.js';
import { crashCases, logged, network, OVN } from './builders.js';

const crashing = logged(
  OVN,
  'ovnkube-controller',
  'interface MTU (1300) is too small for specified overlay MTU (1418)',
);
const withMtu = (clusterNetworkMTU) => ({ ...network(), status: { clusterNetworkMTU } });

export default [
  ...crashCases(
    OVN,
    'ovnkube-controller',
    'MTU (1400) of network interface br-ex is too small for specified overlay MTU (1458)',
    {
      message: /on worker-1: the MTU of the host's interface br-ex is 1400, and the overlay needs 1458/,
      remedy: /MTU migration/,
    },
  ),
  {
    name: 'knows the words of OpenShift SDN',
    ...logged('openshift-sdn/sdn', 'sdn', 'interface MTU (1500) is too small for specified overlay MTU (8950)'),
    findings: [{ message: /interface is 1500, and the overlay needs 8950/ }],
  },
  {
    name: "gives the MTU to set, and dates the fault by the node's state",
    ...crashing,
    objects: [crashing.objects, withMtu(1360), worker('worker-1', { down: 65 })],
    findings: [
      {
        message: /is 1300, and the overlay needs 1460/,
        remedy: /at least 1460, which is the cluster network MTU of 1360 plus 100\./,
        commands: ['ssh core@worker-1 ip link show'],
        since: minutesAgo(65),
      },
    ],
  },
  { name: 'does not take the last crash for the start', ...crashing, findings: [{ since: undefined }] },
  {
    name: 'does not trust a configuration that asks for less than the error',
    ...crashing,
    objects: [crashing.objects, withMtu(1200)],
    findings: [{ message: /needs 1418/, remedy: /the cluster network MTU plus 100/ }],
  },
];
