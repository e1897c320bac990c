/*
title: etcd keeps electing new leaders
severity: warning
needs: [logs]
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's etcd runs in its management cluster.
gaps: etcd_log_gaps
match:
  - name: etcd-new-leader
    in: &etcd {log: [openshift-etcd/etcd, openshift-etcd/etcd-member, kube-system/etcd, kube-system/etcd-member]}
    pattern: " elected leader | changed leader from "
  - {name: etcd-start, in: *etcd, pattern: "starting an etcd server|etcdmain: etcd Version"}
parameters:
  recent_hours: 2
  elections_per_hour: 3
  restart_minutes: 15 # A leader hands over as it stops, and its node may then reboot
caused_by: [etcd-slow-disk]
explains: [symptoms]
alerts: [etcdHighNumberOfLeaderChanges]
subject: Etcd/cluster
message: "{{pod}} saw {{count elections_per_hour 'leader election'}} within one hour, with no member restarting."
why: >-
  etcd takes no writes during an election. A rollout causes one whenever it restarts the leader; at any other time an
  election means that the leader's heartbeats did not arrive.
remedy: >-
  If the 99th percentile of etcd_disk_wal_fsync_duration_seconds is over 10 ms, give the control plane faster disks. If
  that of etcd_network_peer_round_trip_time_seconds is over 50 ms, remove the delay or packet loss between its nodes.
  Otherwise give them more CPU, reserved if they are virtual machines.
evidence: [elections_per_hour, last_line]
references:
  - https://etcd.io/docs/v3.5/op-guide/failures/
*/
SELECT
  pod, example.text AS last_line, example.path AS source_path, example.line AS source_line,
  log_captured_at AS captured_at,
  sum(lines) OVER (
    PARTITION BY namespace, pod ORDER BY minute RANGE BETWEEN CURRENT ROW AND INTERVAL 59 MINUTES FOLLOWING
  ) AS elections_per_hour
FROM etcd_log_counts
-- A member that has just started also logs the leader that it finds.
ANTI JOIN (SELECT minute AS started_at FROM etcd_log_counts WHERE signature = 'etcd-start')
  ON minute BETWEEN started_at - to_minutes($restart_minutes::INTEGER) AND started_at + INTERVAL 2 MINUTES
WHERE signature = 'etcd-new-leader' AND minute >= log_captured_at - to_hours($recent_hours::INTEGER)
  -- A member whose log is missing may have restarted.
  AND NOT EXISTS (FROM etcd_log_gaps)
QUALIFY elections_per_hour > $elections_per_hour
-- Every member logs the same elections, so the hour in which one of them saw most stands for the cluster.
ORDER BY elections_per_hour DESC, minute, namespace, pod
LIMIT 1;
