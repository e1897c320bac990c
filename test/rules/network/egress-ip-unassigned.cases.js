import { toYaml } from '../../support/dump.js';
import { node, object } from '../../support/objects.js';

const egress = (...assigned) =>
  object('k8s.ovn.org/v1', 'EgressIP', 'shop', {
    spec: { egressIPs: ['192.0.2.10', '192.0.2.11'] },
    ...(assigned.length > 0 && { status: { items: assigned.map((egressIP) => ({ egressIP, node: 'worker-1' })) } }),
  });
const labelled = node('worker-1', { labels: { 'k8s.ovn.org/egress-assignable': '' } });

export default [
  {
    name: 'fires when no node has the label',
    objects: [egress(), node('worker-1')],
    findings: [{ subject: 'EgressIP/shop', message: /192.0.2.10, 192.0.2.11\. No ready node has the label/ }],
  },
  {
    name: 'names only the address that is left over',
    objects: [egress('192.0.2.10'), labelled],
    findings: [{ message: 'EgressIP shop has no node for 192.0.2.11.' }],
  },
  { name: 'accepts assigned addresses', objects: [egress('192.0.2.10', '192.0.2.11'), labelled], status: 'passed' },
  { name: 'needs nodes', without: ['Node'], status: 'not_evaluated' },
  {
    name: 'does not judge the labels by some of the nodes',
    objects: [egress()],
    without: ['Node'],
    files: { 'node.yaml': toYaml(node('worker-1')) },
    findings: [{ message: 'EgressIP shop has no node for 192.0.2.10, 192.0.2.11.' }],
  },
];
