import { MESSAGE_KINDS } from '../../support/control-plane.js';
import { event, namespace, workload } from '../../support/objects.js';

const refused = event(
  workload('ReplicaSet', 'shop/cart-1'),
  'FailedCreate',
  'pods "cart-1-" is forbidden: unable to find annotation openshift.io/sa.scc.uid-range',
);
const annotations = { 'openshift.io/sa.scc.uid-range': '1000660000/10000', 'openshift.io/sa.scc.mcs': 's0:c26,c5' };

export default [
  { name: 'names the namespace', objects: [namespace('shop'), refused], findings: [{ subject: 'Namespace/shop' }] },
  {
    name: 'accepts one that has got its range since',
    collected: MESSAGE_KINDS,
    objects: [namespace('shop', { annotations }), refused],
    status: 'passed',
  },
  { name: 'needs the events', status: 'not_evaluated' },
  {
    name: 'needs the namespaces',
    collected: MESSAGE_KINDS,
    without: ['Namespace'],
    objects: [refused],
    status: 'not_evaluated',
  },
];
