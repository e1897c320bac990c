import { object } from '../../support/objects.js';
import { ACKS, acks, configMap, gates, going, nodeWith, reporting } from './builders.js';

const KEY = 'ack-4.18-kube-1.32-api-removals-in-4.19';
const calledBy = (...users) =>
  object('apiserver.openshift.io/v1', 'APIRequestCount', 'flowschemas.v1beta3.flowcontrol.apiserver.k8s.io', {
    status: {
      removedInRelease: '1.32',
      last24h: [{ byNode: [{ byUser: users.map((username) => ({ username, requestCount: 5 })) }] }],
    },
  });

export default [
  {
    name: 'expects a gate that the patch release does not show yet',
    ...going('4.18.0', '4.19'),
    objects: [acks(), gates()],
    findings: [
      {
        subject: ACKS,
        upgrade: 'blocks',
        commands: [`oc patch configmap/admin-acks -n openshift-config --type=merge -p '{"data":{"${KEY}":"true"}}'`],
      },
    ],
  },
  {
    name: 'gives one for each release that has one, and none for 4.15',
    ...going('4.12.0', '4.17'),
    findings: ['4.13', '4.14', '4.16'].map((release) => ({ evidence: { before_release: release } })),
  },
  { name: 'accepts an acknowledgement', version: '4.18.0', objects: [acks(KEY)], status: 'passed' },
  {
    name: 'takes only "true" for one',
    version: '4.18.0',
    objects: [configMap('openshift-config/admin-acks', { [KEY]: 'yes' })],
    findings: [{}],
  },
  {
    name: 'leaves a gate that the cluster shows to upgrade-blocked',
    version: '4.18.20',
    objects: [acks(), gates(KEY)],
    status: 'passed',
  },
  {
    name: 'takes the silence of a cluster with the gate for an acknowledgement',
    objects: [reporting('4.18.13')],
    without: ['ConfigMap'],
    status: 'passed',
  },
  {
    name: 'does not take that of an earlier patch release',
    objects: [reporting('4.18.12')],
    without: ['ConfigMap'],
    findings: [{}],
  },
  {
    name: 'needs more than nodes',
    version: null,
    objects: [nodeWith('a', { kubeletVersion: 'v1.31.1' }, { labels: { 'node.openshift.io/os_id': 'rhcos' } })],
    without: ['ClusterVersion', 'ClusterOperator', 'ConfigMap'],
    status: 'not_evaluated',
  },
  {
    name: "says when the only callers are the platform's own",
    version: '4.18.0',
    objects: [acks(), calledBy('system:kube-controller-manager')],
    findings: [{ remedy: /^The only callers .* are the platform's own/ }],
  },
  {
    name: 'does not say so beside another caller',
    version: '4.18.0',
    objects: [acks(), calledBy('system:kube-controller-manager', 'ci')],
    findings: [{ remedy: /^Move every client/ }],
  },
  {
    name: 'does not say so with no record of callers',
    version: '4.18.0',
    objects: [acks()],
    findings: [{ remedy: /^Move every client/ }],
  },
];
