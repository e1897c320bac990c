import { MESSAGE_KINDS, namedCertificate, staticPod, staticPodLog } from '../../support/control-plane.js';

const failed = (error, minutes) => staticPodLog('kube-apiserver', `"command failed" err="${error}"`, { minutes });
const MISMATCH = 'failed to load SNI cert and key: tls: private key does not match public key';

export default [
  {
    name: 'names the Secret',
    objects: [namedCertificate('api-tls', 'api.example.com')],
    files: failed(MISMATCH),
    findings: [
      {
        subject: 'APIServer/cluster',
        message: /Secret api-tls in openshift-config.*does not match/,
        commands: [
          'oc create secret tls api-tls -n openshift-config --cert=CHAIN_FILE --key=KEY_FILE --dry-run=client -o yaml | oc apply --server-side --force-conflicts -f -',
        ],
      },
    ],
  },
  {
    name: 'fires on an empty name',
    files: failed('user-serving-cert-000/tls.key: for --tls-sni-cert-key flag: empty names list is not allowed'),
    findings: [{ remedy: /in place of the empty one/ }],
  },
  {
    name: 'forgets a corrected Secret',
    collected: MESSAGE_KINDS,
    objects: [staticPod('kube-apiserver', 0)],
    files: failed(MISMATCH, 90),
    status: 'passed',
  },
  { name: 'needs the log', status: 'not_evaluated' },
  {
    name: 'accepts a pod that has become ready since',
    collected: MESSAGE_KINDS,
    objects: [staticPod('kube-apiserver', 0)],
    files: failed(MISMATCH),
    status: 'passed',
  },
];
