/*
id: etcd-leader-churn
title: etcd keeps electing new leaders
area: etcd
severity: warning
needs: [logs]
gaps: etcd_log_gaps
parameters:
  recent_hours: 2
  elections_per_hour: 3
  restart_minutes: 15 # A leader hands over as it stops, and its node may then reboot
caused_by: [etcd-slow-disk]
suspects: log_counts WHERE signature = 'etcd-new-leader' GROUP BY pod HAVING sum(lines) > $elections_per_hour
why: >-
  etcd takes no writes during an election. A rollout causes one whenever it restarts the leader; at any other time an
  election means that the leader's heartbeats did not arrive.
remedy: Look for a slow disk, a lack of CPU, or packet loss between the control plane nodes.
references:
  - https://etcd.io/docs/v3.5/op-guide/failures/
*/
WITH starts AS (
  SELECT minute FROM etcd_log_counts WHERE signature = 'etcd-start'
),
unplanned AS (
  SELECT seen.*
  FROM etcd_log_counts AS seen
  CROSS JOIN cluster
  -- A member that has just started also logs the leader that it finds.
  ANTI JOIN starts
    ON seen.minute BETWEEN starts.minute - to_minutes($restart_minutes::INTEGER) AND starts.minute + INTERVAL 2 MINUTES
  WHERE signature = 'etcd-new-leader' AND seen.minute >= captured_at - to_hours($recent_hours::INTEGER)
),
-- Every member logs the same elections, so the hour in which one of them saw most stands for the cluster.
worst AS (
  SELECT
    *,
    sum(lines) OVER (
      PARTITION BY namespace, pod ORDER BY minute RANGE BETWEEN CURRENT ROW AND INTERVAL 59 MINUTES FOLLOWING
    ) AS elections
  FROM unplanned
  ORDER BY elections DESC, minute, namespace, pod
  LIMIT 1
)
SELECT
  'Etcd' AS kind,
  NULL AS namespace,
  'cluster' AS name,
  format('{} saw {} leader elections within one hour, with no member restarting.', pod, elections) AS message,
  etcd_alerts('^etcdHighNumberOfLeaderChanges$') AS affects,
  {elections_per_hour: elections, last_line: example.text} AS evidence,
  minute AS since,
  example.path AS source_path,
  example.line AS source_line
FROM worst
WHERE elections > $elections_per_hour;
