/** Finds the objects that differ between two captures, and puts them in order. */
import { groupBy } from '../../common/group-by.js';
import { compareText } from '../../common/text.js';
import { isRecord, type JsonRecord } from '../../common/json.js';
import type { Category, Change, Diff, FieldChange } from '../../model/diff.js';
import { type Capture, type Entry, keyOf } from './capture.js';
import { healthOf, isOlmCopy, isEphemeral, isRoutine, withoutChurn, withoutRewordings } from './churn.js';
import { type Difference, differences, pathOf } from './fields.js';
import { maskedDifference } from './masked.js';

/** Bodies are read this many at a time, so that memory does not grow with the cluster. */
const BATCH = 200;

/** These come and go by themselves, so that is a change of health. */
const HEALTH_KINDS = new Set(['Alert', 'CertificateSigningRequest', 'Machine', 'Node', 'Pod', 'VolumeAttachment']);

/** Kubernetes itself gives a node those taints. */
const HEALTH_PATH = /^(status\b|metadata\.deletion|spec\.taints\[key=node\.kubernetes\.io\/)/;

/** An object that only one capture holds. */
interface Unpaired {
  entry: Entry;
  health: JsonRecord;
}

export async function changesBetween(
  before: Capture,
  after: Capture,
  withChurn: boolean,
): Promise<Pick<Diff, 'changes' | 'notCompared'>> {
  const entriesOf = ({ entries }: Capture): Entry[] =>
    [...entries.values()].filter((entry) => withChurn || !isEphemeral(entry));
  const onlyIn = (own: Capture, other: Capture): Entry[] =>
    entriesOf(own).filter((entry) => !other.entries.has(keyOf(entry)));
  const [gone, come] = [onlyIn(before, after), onlyIn(after, before)];
  const [removed, added] = [await unpairedIn(before, gone, withChurn), await unpairedIn(after, come, withChurn)];
  const [unmatchedRemoved, unmatchedAdded] = withChurn
    ? [removed, added]
    : [withoutReplaced(removed, added), withoutReplaced(added, removed)];

  const changes = [
    ...(await changed(before, after, entriesOf(after), withChurn)),
    ...unmatchedRemoved
      .filter(({ entry }) => after.provesAbsent(entry))
      .map((each) => changeOfUnpaired(each, 'removed')),
    ...unmatchedAdded.filter(({ entry }) => before.provesAbsent(entry)).map((each) => changeOfUnpaired(each, 'added')),
  ];
  const unproved = (found: Unpaired[], other: Capture, missingFrom: 'before' | 'after'): Diff['notCompared'] => {
    const entries = found.map(({ entry }) => entry).filter((entry) => !other.provesAbsent(entry));
    return [...groupBy(entries, ({ kind }) => kind)].map(([kind, { length }]) => ({
      kind,
      missingFrom,
      count: length,
    }));
  };
  const notCompared = [...unproved(unmatchedRemoved, after, 'after'), ...unproved(unmatchedAdded, before, 'before')];
  return {
    changes: changes.sort(byImportance),
    notCompared: notCompared.sort((a, b) => b.count - a.count || compareText(a.kind, b.kind)),
  };
}

function* inBatches<T>(items: T[]): Iterable<T[]> {
  for (let first = 0; first < items.length; first += BATCH) yield items.slice(first, first + BATCH);
}

async function unpairedIn(capture: Capture, entries: Entry[], withChurn: boolean): Promise<Unpaired[]> {
  const found: Unpaired[] = [];
  for (const batch of inBatches(entries.toSorted((a, b) => compareText(keyOf(a), keyOf(b))))) {
    const bodies = await capture.bodiesOf(batch);
    for (const [index, entry] of batch.entries()) {
      const body = bodies[index] ?? {};
      if (withChurn || !isRoutine(entry, body)) found.push({ entry, health: healthOf(entry, body) });
    }
  }
  return found;
}

/** Each of `others` cancels one pod of the same workload and health. */
function withoutReplaced(own: Unpaired[], others: Unpaired[]): Unpaired[] {
  const likenessOf = ({ entry, health }: Unpaired): string => JSON.stringify([entry.namespace, entry.workload, health]);
  const spare = groupBy(
    others.filter(({ entry }) => entry.workload !== null),
    likenessOf,
  );
  return own.filter((each) => spare.get(likenessOf(each))?.pop() === undefined);
}

function changeOfUnpaired({ entry, health }: Unpaired, change: 'added' | 'removed'): Change {
  const fields = Object.entries(health).flatMap(([path, value]): FieldChange[] => {
    const [before, after] = change === 'added' ? [null, value] : [value, null];
    return value === null ? [] : [{ path, before, after, category: 'health' }];
  });
  const isHealth = HEALTH_KINDS.has(entry.kind) || entry.ownerKind === 'CronJob';
  return changeOf(entry, change, isHealth ? 'health' : 'configuration', fields);
}

async function changed(before: Capture, after: Capture, entries: Entry[], withChurn: boolean): Promise<Change[]> {
  const pairs = entries.flatMap((entry): [Entry, Entry][] => {
    const earlier = before.entries.get(keyOf(entry));
    return earlier && earlier.digest !== entry.digest ? [[earlier, entry]] : [];
  });
  const changes: Change[] = [];
  for (const batch of inBatches(pairs)) {
    const [earlier, later] = await Promise.all([
      before.bodiesOf(batch.map(([entry]) => entry)),
      after.bodiesOf(batch.map(([, entry]) => entry)),
    ]);
    for (const [index, [, entry]] of batch.entries()) {
      const fields = differencesIn(entry, earlier[index] ?? {}, later[index] ?? {}, withChurn)
        .map(fieldOf)
        .sort((a, b) => compareText(a.category, b.category));
      if (fields[0]) changes.push(changeOf(entry, 'changed', fields[0].category, fields));
    }
  }
  return changes;
}

function differencesIn(entry: Entry, before: JsonRecord, after: JsonRecord, withChurn: boolean): Difference[] {
  const comparable = (body: JsonRecord): JsonRecord => {
    // Some collectors leave these two out.
    const { apiVersion: _version, kind: _kind, ...rest } = withChurn ? body : withoutChurn(entry, body);
    if (entry.kind !== 'Secret' || !isRecord(rest.data)) return rest;
    // Values were dropped as the dump was read, and the keys can still be compared.
    const data = Object.entries(rest.data).map(([key, value]) => [key, value ?? '(not kept)']);
    return { ...rest, data: Object.fromEntries(data) as JsonRecord };
  };
  if (!withChurn && isOlmCopy(before) && isOlmCopy(after)) return [];
  const found = differences(comparable(before), comparable(after));
  return withChurn ? found : withoutRewordings(found);
}

function fieldOf(difference: Difference): FieldChange {
  const { steps, before, after } = maskedDifference(difference);
  const path = pathOf(steps);
  return { path, before, after, category: HEALTH_PATH.test(path) ? 'health' : 'configuration' };
}

function changeOf(entry: Entry, change: Change['change'], category: Category, fields: FieldChange[]): Change {
  const { group, kind, namespace, name } = entry;
  return { change, group, kind, namespace, name, category, fields };
}

/** What an administrator sets comes before what operators derive from it, and the cluster's health before a pod's. */
function rankOf({ category, group, kind, namespace, fields }: Change): number {
  if (category === 'health') {
    const place = ['ClusterVersion', 'ClusterOperator', 'Node', 'MachineConfigPool', 'Alert'].indexOf(kind);
    return place >= 0 ? 10 + place : kind === 'Pod' ? 21 : 20;
  }
  const settings = fields.filter((field) => field.category === 'configuration');
  if (settings.length > 0 && settings.every(({ path }) => /^(metadata|spec\.observedConfig)\b/.test(path))) return 3;
  if (/(^|\.)(config|operator|machineconfiguration)\.openshift\.io$/.test(group ?? '')) return 0;
  return namespace === 'openshift-config' ? 1 : 2;
}

function byImportance(a: Change, b: Change): number {
  const textOf = ({ kind, namespace, name, group }: Change): string => [kind, namespace, name, group].join('\n');
  const placeOf = ({ change }: Change): number => ['changed', 'removed', 'added'].indexOf(change);
  return rankOf(a) - rankOf(b) || placeOf(a) - placeOf(b) || compareText(textOf(a), textOf(b));
}
