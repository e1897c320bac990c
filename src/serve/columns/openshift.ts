/** These have their columns even in a dump without their CRDs, such as an Insights archive. */
import { textAt } from '../../common/json.js';
import type { Json } from '../../model/result.js';
import { conditionOf, get, hasCondition, list, text } from '../fields.js';
import { AGE, ageOf, type Column, type ColumnsByKind, column, integer, NAME } from './column.js';

const statuses = (...types: string[]): Column[] =>
  types.map((type) => column(type, (object) => text(conditionOf(object, type), 'status')));

const since = (type: string): Column =>
  column('Since', (object, now) => ageOf(text(conditionOf(object, type), 'lastTransitionTime'), now));

const named = (object: Json, path: string, field: string, value: string): Json | undefined =>
  list(object, path).find((each) => get(each, field) === value);

/** That of its worst condition. */
function message(operator: Json): string {
  const worst = hasCondition(operator, 'Available')
    ? ['Degraded', 'Progressing'].find((type) => hasCondition(operator, type))
    : 'Available';
  return worst ? text(conditionOf(operator, worst), 'message') : '';
}

export const OPENSHIFT_COLUMNS: ColumnsByKind = {
  'ClusterOperator.config.openshift.io': [
    NAME,
    column('Version', (operator) => text(named(operator, 'status.versions', 'name', 'operator'), 'version')),
    ...statuses('Available', 'Progressing', 'Degraded'),
    since('Available'),
    column('Message', message),
  ],
  'ClusterVersion.config.openshift.io': [
    NAME,
    column('Version', (object) => text(named(object, 'status.history', 'state', 'Completed'), 'version')),
    ...statuses('Available', 'Progressing'),
    since('Progressing'),
    column('Status', (object) => text(conditionOf(object, 'Progressing'), 'message')),
  ],
  'MachineConfigPool.machineconfiguration.openshift.io': [
    NAME,
    column('Config', 'status.configuration.name'),
    ...statuses('Updated', 'Updating', 'Degraded'),
    integer('MachineCount', 'status.machineCount'),
    integer('ReadyMachineCount', 'status.readyMachineCount'),
    integer('UpdatedMachineCount', 'status.updatedMachineCount'),
    integer('DegradedMachineCount', 'status.degradedMachineCount'),
    AGE,
  ],
  'Project.project.openshift.io': [
    NAME,
    column('Display Name', (project) => textAt(project, 'metadata', 'annotations', 'openshift.io/display-name') ?? ''),
    column('Status', 'status.phase'),
  ],
};
