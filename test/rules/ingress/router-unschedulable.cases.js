import { toYaml } from '../../support/dump.js';
import { condition, minutesAgo, node, workload } from '../../support/objects.js';
import { podOf } from '../../support/unhealthy-pods.js';
import { downNode } from '../network/builders.js';
import { controller, DEFAULT, needsControllers, routerPod } from './builders.js';

const PORTS = "1 node(s) didn't have free ports for the requested pod ports";
const pending = (message, nodeSelector = { 'kubernetes.io/hostname': 'worker-1' }) => [
  controller(),
  routerPod({
    spec: { nodeName: undefined, nodeSelector },
    status: { phase: 'Pending', conditions: [condition('PodScheduled', 'False', { message })] },
  }),
];
const tainted = node('worker-1', { spec: { taints: [{ key: 'infra', effect: 'NoSchedule' }] } });

export default [
  {
    name: 'fires on a selector that no node matches',
    objects: [pending("didn't match", { role: 'infra' }), node('worker-1')],
    findings: [{ subject: DEFAULT, remedy: /^Label the nodes that should run routers with role=infra/ }],
  },
  {
    name: 'fires on taken ports',
    objects: [pending(PORTS), node('worker-1')],
    findings: [{ remedy: /^Lower spec.replicas/ }],
  },
  {
    name: 'fires on taints',
    objects: [pending('untolerated taint'), tainted],
    findings: [{ remedy: /^Add tolerations/ }],
  },
  {
    name: 'does not blame the placement for a node that is down',
    objects: [pending(PORTS), downNode('worker-1')],
    status: 'passed',
  },
  needsControllers,
  {
    name: 'accepts a wait for the router that it replaces',
    objects: [
      pending(PORTS),
      node('worker-1'),
      podOf(workload('Deployment', 'openshift-ingress/router-default'), 'router-old', {
        metadata: { deletionTimestamp: minutesAgo(-50) },
      }),
    ],
    status: 'passed',
  },
  {
    name: 'does not judge the selector by some of the nodes',
    objects: pending("didn't match", { role: 'infra' }),
    without: ['Node'],
    files: { 'node.yaml': toYaml(node('worker-1')) },
    status: 'not_evaluated',
  },
];
