import { podLog } from '../../support/logs.js';
import { event, minutesAgo, pod } from '../../support/objects.js';
import { unready } from '../../support/unhealthy-pods.js';

const failing = (minutes) => {
  const cart = pod('shop/cart', unready({ state: { running: { startedAt: minutesAgo(minutes) } } }, { minutes }));
  return [
    cart,
    event(cart, 'Unhealthy', 'Readiness probe failed: dial tcp 10.128.0.9:8080: connect: connection refused'),
  ];
};

export default [
  {
    name: 'quotes the probe',
    objects: failing(15),
    findings: [{ subject: 'Pod/shop/cart', message: /8080/, remedy: /Nothing listens/ }],
  },
  {
    name: 'adds the error that the container repeats',
    objects: failing(15),
    files: podLog('shop/cart', 'app', 'level=error msg="cannot reach the database"', { times: 5 }),
    findings: [{ message: /logs: .*cannot reach the database/, remedy: /logged error/ }],
  },
  { name: 'gives a new container time', objects: failing(8), status: 'passed' },
  { name: 'needs events', without: ['Event'], status: 'not_evaluated' },
  {
    name: 'leaves out an error that a ready pod logs too',
    objects: [failing(15), pod('shop/cart-z')],
    files: {
      ...podLog('shop/cart', 'app', 'level=error msg="noise"'),
      ...podLog('shop/cart-z', 'app', 'level=error msg="noise"'),
    },
    findings: [{ remedy: /Nothing listens/ }],
  },
];
