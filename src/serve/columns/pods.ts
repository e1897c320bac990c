import type { Json } from '../../model/result.js';
import { conditionOf, get, hasCondition, isDeleted, list, text, type Value, number } from '../fields.js';
import { AGE, ageOf, type Column, type ColumnsByKind, column, each, NAME, NONE, wide } from './column.js';

/** The statuses that count towards a pod's row. */
interface Progress {
  /** Of the init containers, up to the first that has not finished. */
  reached: Json[];
  /** That one, if any. */
  pending: Value;
  /** None while the pod is still initializing. */
  main: Json[] | undefined;
  isSidecar: (status: Json) => boolean;
}

function progressOf(pod: Json): Progress {
  const sidecars = sidecarsOf(pod);
  const isSidecar = (status: Json): boolean => sidecars.includes(text(status, 'name'));
  const inits = list(pod, 'status.initContainerStatuses');
  const index = inits.findIndex((status) => !hasSucceeded(status) && !(isSidecar(status) && get(status, 'started')));
  const main = index < 0 || hasCondition(pod, 'Initialized') ? list(pod, 'status.containerStatuses') : undefined;
  return { reached: index < 0 ? inits : inits.slice(0, index + 1), pending: inits[index], main, isSidecar };
}

const sidecarsOf = (pod: Json): string[] =>
  list(pod, 'spec.initContainers').flatMap((spec) =>
    get(spec, 'restartPolicy') === 'Always' ? text(spec, 'name') : [],
  );

const hasEnded = (status: Value): boolean => Boolean(get(status, 'state.terminated'));
const hasSucceeded = (status: Json): boolean => hasEnded(status) && number(status, 'state.terminated.exitCode') === 0;
const isServing = (status: Json): boolean => Boolean(get(status, 'ready') && get(status, 'state.running'));

/** Why a container is not running, or nothing. */
function reasonOf(status: Value): string {
  if (!hasEnded(status)) return text(status, 'state.waiting.reason');
  const ended = get(status, 'state.terminated');
  const signal = number(ended, 'signal');
  return text(ended, 'reason') || (signal ? `Signal:${signal}` : `ExitCode:${number(ended, 'exitCode')}`);
}

function ready(pod: Json): string {
  const { reached, pending, main = [] } = progressOf(pod);
  const sidecars = reached.filter((status) => status !== pending && !hasSucceeded(status) && get(status, 'ready'));
  return `${sidecars.length + main.filter(isServing).length}/${list(pod, 'spec.containers').length + sidecarsOf(pod).length}`;
}

function status(pod: Json): string {
  const [phase, reason] = [text(pod, 'status.phase'), text(pod, 'status.reason')];
  if (isDeleted(pod) && reason === 'NodeLost') return 'Unknown';
  if (isDeleted(pod) && phase !== 'Succeeded' && phase !== 'Failed') return 'Terminating';

  const progress = progressOf(pod);
  const { main = [] } = progress;
  const isGated = text(conditionOf(pod, 'PodScheduled'), 'reason') === 'SchedulingGated';
  const shown =
    main.map(reasonOf).find(Boolean) ?? initStatus(pod, progress) ?? (isGated ? 'SchedulingGated' : reason || phase);
  if (shown !== 'Completed' || !main.some(isServing)) return shown;
  return hasCondition(pod, 'Ready') ? 'Running' : 'NotReady';
}

function initStatus(pod: Json, { reached, pending }: Progress): string | undefined {
  if (!pending) return undefined;
  const reason = reasonOf(pending);
  const isSpecific = reason !== '' && reason !== 'PodInitializing';
  return `Init:${isSpecific ? reason : `${reached.length - 1}/${list(pod, 'spec.initContainers').length}`}`;
}

function restarts(pod: Json, now: number): string {
  const { reached, main, isSidecar } = progressOf(pod);
  const counted = main ? [...reached.filter(isSidecar), ...main] : reached;
  const total = counted.reduce((sum: number, container) => sum + number(container, 'restartCount'), 0);
  const last = counted
    .map((container) => text(container, 'lastState.terminated.finishedAt'))
    .sort()
    .at(-1);
  return total > 0 && last ? `${total} (${ageOf(last, now)} ago)` : String(total);
}

function readinessGates(pod: Json): string {
  const gates = each(pod, 'spec.readinessGates', 'conditionType');
  return gates.length > 0 ? `${gates.filter((type) => hasCondition(pod, type)).length}/${gates.length}` : '';
}

const POD: Column[] = [
  NAME,
  column('Ready', ready),
  column('Status', status),
  column('Restarts', restarts),
  AGE,
  ...wide(
    column('IP', 'status.podIP', NONE),
    column('Node', 'spec.nodeName', NONE),
    column('Nominated Node', 'status.nominatedNodeName', NONE),
    column('Readiness Gates', readinessGates, NONE),
  ),
];

export const POD_COLUMNS: ColumnsByKind = { Pod: POD };
