import type { Json } from '../../model/result.js';
import { get, hasCondition, isDeleted, list, text, number } from '../fields.js';
import {
  AGE,
  ageOf,
  type Column,
  type ColumnsByKind,
  column,
  each,
  integer,
  labelsAt,
  NAME,
  NONE,
  selectorAt,
  wide,
} from './column.js';

const containers = (spec = 'spec'): Column[] =>
  wide(
    column('Containers', (object) => each(object, `${spec}.template.spec.containers`, 'name').join()),
    column('Images', (object) => each(object, `${spec}.template.spec.containers`, 'image').join()),
  );

const withSelector = (spec = 'spec'): Column[] => [
  ...containers(spec),
  ...wide(column('Selector', (object) => selectorAt(object, `${spec}.selector`), NONE)),
];

const READY = column(
  'Ready',
  (object) => `${number(object, 'status.readyReplicas')}/${number(object, 'spec.replicas')}`,
);

const REPLICAS = [
  NAME,
  integer('Desired', 'spec.replicas'),
  integer('Current', 'status.replicas'),
  integer('Ready', 'status.readyReplicas'),
  AGE,
];

function jobStatus(job: Json): string {
  const among = (...types: string[]): string | undefined => types.find((type) => hasCondition(job, type));
  const unfinished = isDeleted(job) ? 'Terminating' : among('Suspended', 'FailureTarget', 'SuccessCriteriaMet');
  return among('Complete', 'Failed') ?? unfinished ?? 'Running';
}

function completions(job: Json): string {
  const [wanted, parallel] = [text(job, 'spec.completions'), number(job, 'spec.parallelism')];
  return `${number(job, 'status.succeeded')}/${wanted || (parallel > 1 ? `1 of ${parallel}` : 1)}`;
}

/** Empty where the time is absent. */
const ageAt = (path: string) => (object: Json, now: number) => text(object, path) && ageOf(text(object, path), now);

function targets(autoscaler: Json): string {
  const shown = list(autoscaler, 'spec.metrics').map((metric, index) => {
    const type = text(metric, 'type').replace(/^./, (letter) => letter.toLowerCase());
    const amount = (source: Json | undefined, side: string): string => {
      const share = text(source, `${type}.${side}.averageUtilization`);
      return share
        ? `${share}%`
        : text(source, `${type}.${side}.averageValue`) || text(source, `${type}.${side}.value`);
    };
    const current = amount(list(autoscaler, 'status.currentMetrics')[index], 'current') || '<unknown>';
    return [text(metric, `${type}.name`), `${current}/${amount(metric, 'target')}`].filter(Boolean).join(': ');
  });
  return shown.length > 2 ? `${shown.slice(0, 2).join(', ')} + ${shown.length - 2} more...` : shown.join(', ');
}

export const WORKLOAD_COLUMNS: ColumnsByKind = {
  'Deployment.apps': [
    NAME,
    READY,
    integer('Up-to-date', 'status.updatedReplicas'),
    integer('Available', 'status.availableReplicas'),
    AGE,
    ...withSelector(),
  ],
  'ReplicaSet.apps': [...REPLICAS, ...withSelector()],
  ReplicationController: [
    ...REPLICAS,
    ...containers(),
    ...wide(column('Selector', (object) => labelsAt(object, 'spec.selector'), NONE)),
  ],
  'StatefulSet.apps': [NAME, READY, AGE, ...containers()],
  'DaemonSet.apps': [
    NAME,
    integer('Desired', 'status.desiredNumberScheduled'),
    integer('Current', 'status.currentNumberScheduled'),
    integer('Ready', 'status.numberReady'),
    integer('Up-to-date', 'status.updatedNumberScheduled'),
    integer('Available', 'status.numberAvailable'),
    column('Node Selector', (object) => labelsAt(object, 'spec.template.spec.nodeSelector'), NONE),
    AGE,
    ...withSelector(),
  ],
  'Job.batch': [
    NAME,
    column('Status', jobStatus),
    column('Completions', completions),
    column('Duration', (job, now) =>
      ageAt('status.startTime')(job, Date.parse(text(job, 'status.completionTime')) || now),
    ),
    AGE,
    ...withSelector(),
  ],
  'CronJob.batch': [
    NAME,
    column('Schedule', 'spec.schedule'),
    column('Timezone', 'spec.timeZone', NONE),
    column('Suspend', (object) => (get(object, 'spec.suspend') ? 'True' : 'False')),
    integer('Active', (object) => list(object, 'status.active').length),
    column('Last Schedule', ageAt('status.lastScheduleTime'), NONE),
    AGE,
    ...withSelector('spec.jobTemplate.spec'),
  ],
  'PodDisruptionBudget.policy': [
    NAME,
    column('Min Available', 'spec.minAvailable', 'N/A'),
    column('Max Unavailable', 'spec.maxUnavailable', 'N/A'),
    integer('Allowed Disruptions', 'status.disruptionsAllowed'),
    AGE,
  ],
  'HorizontalPodAutoscaler.autoscaling': [
    NAME,
    column('Reference', (object) =>
      ['kind', 'name'].map((key) => text(object, `spec.scaleTargetRef.${key}`)).join('/'),
    ),
    column('Targets', targets, NONE),
    column('MinPods', 'spec.minReplicas', '<unset>'),
    integer('MaxPods', 'spec.maxReplicas'),
    integer('Replicas', 'status.currentReplicas'),
    AGE,
  ],
};
