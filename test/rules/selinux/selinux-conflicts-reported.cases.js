import { condition, event, object } from '../../support/objects.js';
import { boundClaim, driver, sharing, user, X, Y } from './builders.js';

const subject = 'ClusterOperator/storage';
const version = '5.0.1';
const verdict = (conflictsPresent) =>
  object('v1', 'ConfigMap', 'openshift-config/selinux-conflicts', { data: { conflictsPresent } });
const upgradeable = (reason) =>
  object('config.openshift.io/v1', 'ClusterOperator', 'storage', {
    status: { conditions: [condition('Upgradeable', 'False', { reason })] },
  });
const warned = user('shop/a', X);
const warning = event(warned, 'SELinuxLabelConflict', 'SELinuxLabel conflicts with another pod', { type: 'Normal' });

export default [
  {
    name: 'says where to look when the ConfigMap reports pods that were not collected',
    version,
    objects: [verdict('True'), driver(), boundClaim()[1]],
    findings: [
      {
        subject,
        severity: 'critical',
        upgrade: 'blocks',
        message: /outside this input/,
        commands: ['oc adm inspect ns/shop'],
      },
    ],
  },
  {
    name: 'reads the aggregated reason of the storage operator',
    version,
    objects: [upgradeable('SELinuxMountGAReadinessController_SELinuxMountIncompatibleWorkloads')],
    findings: [{ subject, message: /Upgradeable condition/ }],
  },
  {
    name: 'names the pod of an event',
    objects: [warning],
    findings: [{ subject, severity: 'warning', related: ['Pod/shop/a'] }],
  },
  {
    name: 'ignores an event that has outlived its cause',
    version,
    objects: [verdict('False'), sharing(warned), warning],
    status: 'passed',
  },
  { name: 'takes only an exact True', version, objects: [verdict('true')], status: 'passed' },
  {
    name: 'yields to the rule that names the pods',
    version,
    objects: [verdict('True'), sharing(warned, user('shop/b', Y))],
    status: 'passed',
  },
  { name: 'does not apply before the platform checks', version: '4.18.3', status: 'not_applicable' },
  { name: 'does not take silence for health', version, objects: [upgradeable('Other')], status: 'not_evaluated' },
];
