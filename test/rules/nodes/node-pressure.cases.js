import { condition, event, node, pod } from '../../support/objects.js';

const pressed = (...types) =>
  node('worker-1', { status: { conditions: types.map((type) => condition(type, 'True', { minutes: 12 })) } });
const calm = node('worker-1', { status: { conditions: [condition('DiskPressure', 'False')] } });
const evicted = (minutes, message = 'The node was low on resource: memory.') =>
  pod('shop/cart', {
    status: { phase: 'Failed', reason: 'Evicted', message, conditions: [condition('Ready', 'False', { minutes })] },
  });
const reclaiming = (minutes) => event(calm, 'EvictionThresholdMet', 'Attempting to reclaim memory', { minutes });

export default [
  {
    name: 'names each resource',
    objects: [pressed('PIDPressure', 'DiskPressure')],
    findings: [
      {
        subject: 'Node/worker-1',
        severity: 'warning',
        message: 'Node worker-1 has had DiskPressure and PIDPressure for 12 minutes.',
        remedy: /^Free space/,
      },
    ],
  },
  {
    name: 'counts recent evictions after the pressure has lifted',
    objects: [calm, evicted(50)],
    findings: [
      {
        severity: 'warning',
        message: /evicted 1 pod in the last 60 minutes\. .*low on resource: memory/,
        remedy: /more memory than they request/,
        related: ['Pod/shop/cart'],
      },
    ],
  },
  { name: 'only informs of an event alone', objects: [calm, reclaiming(20)], findings: [{ severity: 'info' }] },
  { name: 'forgets old evictions', objects: [calm, evicted(70), reclaiming(70)], status: 'passed' },
  {
    name: 'does not blame the node for a pod that overran its own limit',
    objects: [calm, evicted(5, 'Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.')],
    status: 'passed',
  },
  { name: 'needs nodes', without: ['Node'], status: 'not_evaluated' },
  {
    name: 'does not take the last eviction for the start',
    objects: [calm, reclaiming(5)],
    findings: [{ since: undefined }],
  },
  {
    name: 'gives SSH while kubelet would reject a debug pod',
    objects: [pressed('DiskPressure')],
    findings: [{ commands: [/^ssh .* du /, /^ssh .* crictl /] }],
  },
  {
    name: 'gives oc debug once the pressure has lifted',
    objects: [calm, evicted(5, 'The node was low on resource: ephemeral-storage.')],
    findings: [{ commands: [/^oc debug /, /^oc debug /] }],
  },
];
