/** Builders for the files of a dump that hold no objects: etcd's reports and logs, and alerts. */
import { minutesAgo, node } from './objects.js';

export const GIB = 2 ** 30;

/** They differ only in digits that a double would lose. */
export const MEMBER_IDS = [15496572367184033116n, 15496572367184033117n, 15496572367184033118n];

export const masters = [0, 1, 2].map((index) =>
  node(`master-${index}`, { labels: { 'node-role.kubernetes.io/master': '' } }),
);

const toJson = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? `#${each}` : each)).replace(/"#(\d+)"/g, '$1');

/**
 * The files of `etcd_info`. Each of `members` is healthy, unless it has an `error`, is `down` (it has no status
 * either) or has other `status` fields.
 */
export function etcdInfo(members = [{}, {}, {}], alarms = []) {
  const all = members.map((member, index) => ({
    id: MEMBER_IDS[0] + BigInt(index),
    name: `master-${index}`,
    url: `https://10.0.0.${index}:2379`,
    socket: `unixs://10.0.0.${index}:0`,
    error: member.down && 'context deadline exceeded',
    ...member,
  }));
  const usual = { version: '3.5.16', leader: MEMBER_IDS[0], raftTerm: 9, dbSize: 9e7, dbSizeInUse: 7e7 };
  return {
    'etcd_info/member_list.json': toJson({
      members: all.map(({ id, name, url, socket, isLearner }) => ({
        ID: id,
        name,
        clientURLs: [url, socket],
        isLearner,
      })),
    }),
    'etcd_info/endpoint_status.json': toJson(
      all
        .filter(({ down }) => !down)
        .map(({ id, url, status }) => ({ Endpoint: url, Status: { header: { member_id: id }, ...usual, ...status } })),
    ),
    'etcd_info/endpoint_health.json': toJson(
      all.flatMap(({ url, socket, error }) => [
        { endpoint: url, health: !error, took: '19ms', error },
        { endpoint: socket, health: false, took: '5s', error: 'context deadline exceeded' },
      ]),
    ),
    'etcd_info/alarm_list.json': toJson(alarms.length > 0 ? { alarms } : {}),
  };
}

export const logPath = (namespace, pod, container, file = 'current.log') =>
  `namespaces/${namespace}/pods/${pod}/${container}/${container}/logs/${file}`;

/** `count` lines of an etcd log, that many minutes before the capture. */
export const logged = (message, minutes, count = 1) =>
  `${minutesAgo(minutes)} {"level":"warn","msg":"${message}"}\n`.repeat(count);

/** The current logs of master-0, master-1 and so on, each from a list of lines. */
export function etcdLogs(...logs) {
  return Object.fromEntries(
    logs.map((lines, index) => [
      logPath('openshift-etcd', `etcd-master-${index}`, 'etcd'),
      [logged('starting an etcd server', 1440), ...lines].join(''),
    ]),
  );
}

export function alert(alertname, labels, fields) {
  const annotations = { description: 'Something is wrong.' };
  return {
    labels: { alertname, severity: 'warning', ...labels },
    annotations,
    state: 'firing',
    activeAt: minutesAgo(30),
    ...fields,
  };
}

export function prometheusRules(...alerts) {
  const rules = [{ type: 'recording' }, ...alerts.map((each) => ({ type: 'alerting', alerts: [each] }))];
  return { 'monitoring/prometheus/rules.json': JSON.stringify({ status: 'success', data: { groups: [{ rules }] } }) };
}
