/*
id: etcd-slow-disk
title: An etcd member's disk is too slow
area: etcd
severity: warning
needs: [logs]
gaps: etcd_log_gaps
parameters:
  recent_hours: 2
  slow_syncs_per_hour: 3 # etcd logs a sync only when it takes over a second
  late_heartbeats_per_hour: 10
  slow_applies_per_hour: 1000 # A healthy new cluster has logged 590
suspects: >-
  log_counts GROUP BY pod
  HAVING sum(lines) FILTER (signature = 'etcd-slow-sync') > $slow_syncs_per_hour
  OR sum(lines) FILTER (signature = 'etcd-late-heartbeat') > $late_heartbeats_per_hour
  OR sum(lines) FILTER (signature = 'etcd-slow-apply') > $slow_applies_per_hour
why: >-
  etcd syncs each write to disk before it answers. On a slow disk API requests time out, controllers lose their leases
  and restart, and a late heartbeat can cost the leader its place. A node short of CPU logs late heartbeats and slow
  applies too; slow syncs point to the disk.
remedy: >-
  Check that the 99th percentile of etcd_disk_wal_fsync_duration_seconds is under 10 ms. If not, give the control plane
  faster disks, or disks that nothing else uses.
*/
WITH symptoms (signature, label, most) AS (
  VALUES
    ('etcd-slow-sync', 'slow disk sync', $slow_syncs_per_hour),
    ('etcd-late-heartbeat', 'late heartbeat', $late_heartbeats_per_hour),
    ('etcd-slow-apply', 'slow request', $slow_applies_per_hour)
),
-- One row is the hour that starts in a minute with such lines.
hours AS (
  SELECT
    *,
    sum(lines) OVER (
      PARTITION BY signature, namespace, pod ORDER BY minute RANGE BETWEEN CURRENT ROW AND INTERVAL 59 MINUTES FOLLOWING
    ) AS hourly
  FROM etcd_log_counts
  JOIN symptoms USING (signature)
  CROSS JOIN cluster
  WHERE minute >= captured_at - to_hours($recent_hours::INTEGER)
),
excesses AS (
  SELECT namespace, pod, signature, label, most, example, max(hourly) AS peak, min(minute) AS since
  FROM hours
  WHERE hourly > most
  GROUP BY ALL
)
SELECT
  'Pod' AS kind,
  namespace,
  pod AS name,
  format(
    'Within one hour, {} logged {}.', pod, string_agg(counted(peak, label), ' and ' ORDER BY most, signature)
  ) AS message,
  list_concat(
    [ref('Etcd', NULL, 'cluster')],
    etcd_alerts('^etcd(High(Fsync|Commit)Durations|GRPC.*Slow|HighNumberOfFailedProposals)$')
  ) AS affects,
  {
    peaks: list({signature: signature, per_hour: peak, threshold: most} ORDER BY signature),
    last_line: max(example).text
  } AS evidence,
  [concat('oc logs ', oc_target('Pod', namespace, pod), ' -c etcd --since=', $recent_hours, 'h')] AS commands,
  min(since) AS since,
  max(example).path AS source_path,
  max(example).line AS source_line
FROM excesses
GROUP BY namespace, pod;
