import { certificate } from '../../support/certificates.js';
import { condition, object } from '../../support/objects.js';
import { ACKS } from './builders.js';

const route = (name, fields) => object('route.openshift.io/v1', 'Route', `shop/${name}`, fields);
const secured = (name, fields) => route(name, { spec: { tls: { certificate: certificate(name, 90, fields) } } });
const marked = (name, status) =>
  route(name, {
    status: {
      ingress: [{ conditions: [condition('Admitted', 'True'), condition('UnservableInFutureVersions', status)] }],
    },
  });

export default [
  {
    name: 'finds a SHA-1 certificate, and a Route that the router has marked',
    version: '4.15.2',
    objects: [secured('a', { sha1: true }), secured('b'), marked('c', 'True')],
    findings: [{ subject: ACKS, related: ['Route/shop/a', 'Route/shop/c'], remedy: /stop working/, commands: [] }],
  },
  {
    name: 'finds a SHA-1 intermediate, and accepts what is self-signed',
    version: '4.15.2',
    objects: [
      route('a', { spec: { tls: { caCertificate: certificate('middle', 90, { sha1: true }) } } }),
      route('b', { spec: { tls: { caCertificate: certificate('signer', 90, { sha1: true }) } } }),
      secured('c', { sha1: true, issuer: 'c' }),
    ],
    findings: [{ related: ['Route/shop/a'] }],
  },
  {
    name: 'accepts a whole list without them',
    version: '4.15.2',
    without: ['Route'],
    files: {
      'Route.route.openshift.io.all.yaml': JSON.stringify({
        kind: 'List',
        apiVersion: 'v1',
        items: [secured('b'), marked('c', 'False')],
      }),
    },
    status: 'passed',
  },
  { name: 'needs the Routes of every namespace', version: '4.15.2', objects: [secured('b')], status: 'not_evaluated' },
];
