import { pvsWithoutPods, sharing, user, X, Y } from './builders.js';

export default [
  {
    name: 'fires on another user beside an unset one, without claiming an upgrade block',
    version: '5.0.1',
    objects: sharing(user('shop/a', X), user('shop/b', { ...X, user: 'unconfined_u' })),
    findings: [
      { subject: 'PersistentVolume/pv-shop-data', severity: 'critical', upgrade: 'risks', message: /meet on node/ },
    ],
  },
  {
    name: 'accepts the default user',
    objects: sharing(user('shop/a', X), user('shop/b', { ...X, user: 'system_u' })),
    status: 'passed',
  },
  {
    name: 'leaves what the controller sees to its own rule',
    objects: sharing(user('shop/a', X), user('shop/b', Y)),
    status: 'passed',
  },
  pvsWithoutPods,
];
