import { podLog } from '../../support/logs.js';
import { condition, object } from '../../support/objects.js';

const logged = (line) =>
  podLog('openshift-cluster-machine-approver/machine-approver-a', 'machine-approver-controller', `csr-abc12: ${line}`);
const csr = (status) => object('certificates.k8s.io/v1', 'CertificateSigningRequest', 'csr-abc12', { status });
const files = logged("IP address '10.0.0.9' not in machine addresses: 10.0.0.5");

export default [
  {
    name: 'quotes why a request is still pending',
    objects: [csr({})],
    files,
    findings: [{ message: /10\.0\.0\.9/, commands: [/openssl req/, 'oc adm certificate approve csr-abc12'] }],
  },
  {
    name: 'tells of too many requests',
    objects: [csr({})],
    files: logged('Pending CSRs: 140; Max pending allowed: 106.'),
    findings: [{ message: /too many/ }],
  },
  {
    name: 'accepts one that was approved since',
    objects: [csr({ conditions: [condition('Approved', 'True')] })],
    files,
    status: 'passed',
  },
  { name: 'needs the log', status: 'not_evaluated' },
  { name: 'needs the requests', files, without: ['CertificateSigningRequest'], status: 'not_evaluated' },
];
