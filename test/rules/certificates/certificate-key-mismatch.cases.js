import { crashing, degraded, ingressController, QUIET } from '../../support/errors.js';
import { podLog } from '../../support/logs.js';
import { pod } from '../../support/objects.js';

const MISMATCH = 'tls: private key does not match public key';
const unloadable = (file) =>
  `unable to load SSL private key from PEM file '/var/lib/haproxy/router/certs/${file}.pem'.`;
const router = [ingressController('wildcard'), degraded('ingress', 'Waiting')];

export default [
  {
    name: 'names the Secret that the failing component serves',
    objects: [router, crashing('openshift-ingress/router-default', MISMATCH)],
    findings: [{ subject: 'Secret/openshift-ingress/wildcard', message: /do not match/ }],
  },
  {
    name: 'leaves the key of a single route',
    objects: [router, pod('openshift-ingress/router-a')],
    files: podLog('openshift-ingress/router-a', 'router', `spec.tls.key: Invalid value: ${MISMATCH}`, { times: 5 }),
    ...QUIET,
  },
  { name: 'needs pods', without: ['Pod'], status: 'not_evaluated' },
  {
    name: "does not blame the default certificate for a route's file",
    objects: [router, crashing('openshift-ingress/router-default', unloadable('shop:cart'))],
    files: podLog('openshift-ingress/router-default-a', 'app', unloadable('shop:cart')),
    ...QUIET,
  },
  {
    name: 'asks for a line break, and spares the routers',
    objects: [router, crashing('openshift-ingress/router-default', unloadable('default'))],
    findings: [{ subject: 'Secret/openshift-ingress/wildcard', remedy: /line break.*do not restart a router/ }],
  },
  {
    name: "does not blame the default certificate for a shard's",
    objects: [router, crashing('openshift-ingress/router-internal', unloadable('default'))],
    findings: [{ subject: 'Deployment/openshift-ingress/router-internal' }],
  },
];
