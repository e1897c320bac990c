/*
title: An etcd member's data is corrupt
severity: critical
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's etcd runs in its management cluster.
match:
  - in: &places [{log: [openshift-etcd/etcd, kube-system/etcd]}, container_statuses]
    pattern: "(?:wal|walpb|snap): crc mismatch|failed to (?:read|open) WAL|max entry size limit exceeded|wal: file not found"
    within_minutes: 60
  - in: *places
    pattern: failed to recover v3 backend|recovering backend from snapshot error|failed to find database snapshot file
    within_minutes: 60
  - in: *places
    pattern: 'failed to get all reachable pages|Page expected to be: \d+|page \d+ already freed|above high water mark'
    within_minutes: 60
  - in: *places
    pattern: failed to open database.*(?:invalid database|checksum error|too small)|found data inconsistency with peers
    within_minutes: 60
explains: [symptoms]
alerts: [etcdMembersDown, etcdInsufficientMembers, etcdNoLeader]
subject: pod
message: The etcd member on {{member}} has corrupt data in /var/lib/etcd, and cannot start{{quote message}}
why: >-
  A power cut, a hard reset or a storage fault can leave the write-ahead log or the database half written. etcd refuses
  to start from it, however often it is restarted.
remedy: "{{> etcd-replace-member}}"
commands: ["{{> etcd-member-list}}", "{{> etcd-member-remove}}"]
affects: [Etcd/cluster, ClusterOperator/etcd, Pod/$namespace/$guard_pod]
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/restore-replace-crashlooping-etcd-member.adoc
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/storage.go
  - https://github.com/etcd-io/etcd/issues/18096
*/
FROM matches, etcd_member_of(pod)
WHERE starts_with(pod, 'etcd-') AND namespace IN ('openshift-etcd', 'kube-system')
  AND NOT etcd_pod_is_ready(matches.namespace, pod);
