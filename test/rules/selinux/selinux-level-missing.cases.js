import { mounting, pvsWithoutPods, sharing, user, X } from './builders.js';

const typed = { type: 'spc_t' };
const findings = [
  { subject: 'PersistentVolume/pv-shop-data', severity: 'info', message: /^2 containers.*confidence is low/ },
];

export default [
  {
    name: 'notes identical pods without a level',
    objects: sharing(user('shop/a', typed), user('shop/b', typed)),
    findings,
  },
  {
    name: 'notes two containers of one pod',
    objects: sharing(user('shop/a', typed, { containers: [mounting('x'), mounting('y')] })),
    findings,
  },
  { name: 'accepts a single mount', objects: sharing(user('shop/a', typed)), status: 'passed' },
  { name: 'accepts a level', objects: sharing(user('shop/a', X), user('shop/b', X)), status: 'passed' },
  pvsWithoutPods,
];
