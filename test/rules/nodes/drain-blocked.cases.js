import { budget, installing, replica, UPDATING, worker } from '../../support/platform.js';

const idle = [worker('worker-1'), worker('worker-2')];
const draining = (cordoned) => [worker('worker-1', { cordoned, config: UPDATING }), worker('worker-2')];
const carts = [replica('shop/cart-0'), replica('shop/cart-1', { on: 'worker-2' })];
const oneShort = (fields) => budget('shop/cart', { healthy: 1, required: 1, ...fields });

export default [
  {
    name: 'is critical at once when a budget that never opens covers a pod on a draining node',
    objects: [budget('shop/cart'), draining(5), carts, replica('shop/till-0')],
    findings: [
      {
        subject: 'PodDisruptionBudget/shop/cart',
        severity: 'critical',
        message:
          'Budget shop/cart has blocked the drain of worker-1 for 5 minutes: it requires 2 of its 2 pods to be ' +
          'healthy, so it can never allow an eviction.',
        related: ['Node/worker-1', 'Pod/shop/cart-0'],
      },
    ],
  },
  {
    name: 'warns of that budget before any drain',
    objects: [budget('shop/cart'), idle, carts],
    findings: [{ severity: 'warning', upgrade: 'risks', message: /would block a drain/, remedy: /Add a replica/ }],
  },
  {
    name: 'only warns when the draining node holds none of its pods',
    objects: [budget('shop/cart'), draining(90), carts[1]],
    findings: [{ severity: 'warning', message: /would block/ }],
  },
  {
    name: 'is critical when an unhealthy replica has held the drain for long',
    objects: [oneShort(), draining(40), carts[0], replica('shop/cart-1', { on: 'worker-2', ready: false })],
    findings: [
      { severity: 'critical', message: /for 40 minutes: it requires 1 of its 2 pods to be healthy, and has 1\./ },
    ],
  },
  {
    name: 'knows that an unready pod can be evicted while the budget is met',
    objects: [oneShort(), draining(40), replica('shop/cart-0', { ready: false }), carts[1]],
    findings: [{ severity: 'warning' }],
  },
  {
    name: 'reads match expressions',
    objects: [
      budget('shop/all', { spec: { selector: { matchExpressions: [{ key: 'app', operator: 'Exists' }] } } }),
      draining(40),
      carts,
    ],
    findings: [{ severity: 'critical' }],
  },
  {
    name: 'only suspects the budget when its pods were not collected',
    objects: [budget('shop/cart'), draining(90)],
    findings: [{ severity: 'warning', message: /may be what blocks the drain of worker-1/ }],
  },
  {
    name: 'accepts a budget that a rollout has just closed',
    objects: [oneShort({ minutes: 3 }), idle],
    status: 'passed',
  },
  { name: 'gives a new drain time', objects: [oneShort(), draining(3), carts], status: 'passed' },
  {
    name: 'accepts an open budget',
    objects: [budget('shop/cart', { required: 1 }), draining(90), carts],
    status: 'passed',
  },
  {
    name: 'accepts a budget that covers no pod',
    objects: [budget('shop/cart', { expected: 0, healthy: 0 }), idle],
    status: 'passed',
  },
  { name: 'accepts any budget on a single node', objects: [budget('shop/cart'), idle[0]], status: 'passed' },
  { name: 'accepts any budget during installation', objects: [budget('shop/cart'), installing(9)], status: 'passed' },
  {
    name: "accepts a virtual machine's budget",
    objects: [budget('vms/kubevirt-disruption-budget-x7k2p'), idle],
    status: 'passed',
  },
  { name: 'needs budgets', without: ['PodDisruptionBudget'], status: 'not_evaluated' },
];
