/*
title: An etcd member is slowed by its disk or its load
severity: warning
needs: [logs]
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's etcd runs in its management cluster.
gaps: etcd_log_gaps
# Where etcd has two wordings, the second is from before its logs were JSON.
match:
  - name: etcd-slow-sync
    in: &etcd {log: [openshift-etcd/etcd, openshift-etcd/etcd-member, kube-system/etcd, kube-system/etcd-member]}
    pattern: "slow fdatasync|wal: sync duration of"
  - {name: etcd-late-heartbeat, in: *etcd, pattern: failed to send out heartbeat}
  - {name: etcd-slow-apply, in: *etcd, pattern: 'apply request took too long|took too long \('}
parameters:
  recent_hours: 2
  slow_syncs_per_hour: 3 # etcd logs a sync only when it takes over a second
  late_heartbeats_per_hour: 10
  slow_applies_per_hour: 1000 # A healthy new cluster has logged 590
explains: [symptoms, etcd-slow-disk]
alerts:
  - etcdHighFsyncDurations
  - etcdHighCommitDurations
  - etcdGRPCRequestsSlow
  - etcdGRPCReadRequestsSlow
  - etcdGRPCWriteRequestsSlow
  - etcdHighNumberOfFailedProposals
  - etcdHighNumberOfLeaderChanges
  - etcdMemberCommunicationSlow
  - KubeAPIErrorBudgetBurn
subject: pod
message: >-
  Within one hour, {{pod}} logged
  {{#each rows}}
    {{#if @index}}and{{/if}}
    {{count per_hour (pick signature
      etcd-slow-sync="slow disk sync" etcd-late-heartbeat="late heartbeat" etcd-slow-apply="slow request")}}
  {{/each}}.
  {{#if variant}}Its log does not show that the disk is the cause.{{/if}}
why: >-
  When etcd is slow, API requests time out, controllers lose their leases and restart, and a late heartbeat can cost the
  leader its place. Slow syncs point to the disk. Late heartbeats and slow requests can also come from a lack of CPU, a
  slow network or requests for very many keys.
remedy: >-
  {{> etcd-faster-disk}} If it already does, give the node more CPU.
variants:
  no-slow-syncs:
    remedy: >-
      Measure before changing the storage. The disk is too slow if the 99th percentile of
      etcd_disk_backend_commit_duration_seconds is over 25 ms, or that of etcd_disk_wal_fsync_duration_seconds over
      10 ms. If neither is, check the node's CPU use and the delay between the members, and look in the slow requests
      for a client that lists very many objects.
affects: [Etcd/cluster, ClusterOperator/etcd, Pod/$namespace/$slow_pods]
evidence:
  - peaks: [signature, per_hour, threshold]
  - last_line
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdHighFsyncDurations.md
  - https://etcd.io/docs/v3.3/faq/
*/
WITH hours AS (
  SELECT *, sum(lines) OVER (
    PARTITION BY signature, namespace, pod ORDER BY minute RANGE BETWEEN CURRENT ROW AND INTERVAL 59 MINUTES FOLLOWING
  ) AS hourly_lines
  FROM etcd_log_counts
  WHERE minute >= log_captured_at - to_hours($recent_hours::INTEGER)
)
SELECT
  namespace, pod, signature, threshold, max(hourly_lines) AS per_hour,
  if(bool_or(signature = 'etcd-slow-sync') OVER (PARTITION BY namespace, pod), NULL, 'no-slow-syncs') AS variant,
  example.text AS last_line, example.path AS source_path, example.line AS source_line,
  max(log_captured_at) AS captured_at,
  -- Members usually share their storage, so their findings fold into one.
  list(pod) OVER () AS slow_pods
FROM hours
JOIN (
  VALUES ('etcd-slow-sync', $slow_syncs_per_hour), ('etcd-late-heartbeat', $late_heartbeats_per_hour),
    ('etcd-slow-apply', $slow_applies_per_hour)
) AS thresholds (signature, threshold) USING (signature)
WHERE hourly_lines > threshold
GROUP BY namespace, pod, signature, threshold, example
ORDER BY example DESC, namespace, pod, signature;
