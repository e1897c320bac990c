import { toYaml } from '../../support/dump.js';
import { object } from '../../support/objects.js';
import { pinned, sideBySide } from './builders.js';

const versions = sideBySide({ account: 'manager' });
const account = (name) => object('v1', 'ServiceAccount', `rhacs/${name}`);

export default [
  {
    name: 'fires once when the account has another name',
    objects: [versions, account('controller-manager')],
    findings: [
      {
        subject: 'Deployment/rhacs/rhacs-operator-4.3.0',
        severity: 'critical',
        message: /^ServiceAccount manager does not exist/,
        related: ['Deployment/rhacs/rhacs-operator-4.4.0'],
      },
    ],
  },
  { name: 'accepts a shared account', objects: [versions, account('manager')], status: 'passed' },
  {
    name: 'finds the account among manifests without a namespace',
    without: ['Deployment', 'ServiceAccount'],
    files: {
      'operator.yaml': [pinned('4.4.0', { id: 'acs', account: 'manager' }), object('v1', 'ServiceAccount', 'manager')]
        .map(toYaml)
        .join('---\n'),
    },
    status: 'passed',
  },
  { name: 'takes the default account for granted', objects: sideBySide({ account: 'default' }), status: 'passed' },
  {
    name: 'needs ServiceAccounts',
    without: ['ServiceAccount'],
    objects: versions,
    status: 'not_evaluated',
    collect: /oc get ServiceAccount/,
  },
];
