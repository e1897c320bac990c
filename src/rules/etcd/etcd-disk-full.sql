/*
title: An etcd member's disk is full
severity: critical
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's etcd runs in its management cluster.
match:
  in: [{log: [openshift-etcd/etcd, kube-system/etcd]}, container_statuses]
  pattern: '/var/lib/etcd/\S+ no space left on device|failed to (?:preallocate|save Raft|commit tx).*no space left on device'
  at_least: 2
  within_minutes: 30
explains: [symptoms, etcd-defragmentation-failing]
alerts: [etcdMembersDown, NodeFilesystemAlmostOutOfSpace, NodeFilesystemSpaceFillingUp]
subject: pod
message: The file system that holds /var/lib/etcd on {{member}} is full{{quote message}}
why: etcd stops when it cannot write its log, and needs free space as large as its database to defragment it.
remedy: >-
  Free space on {{member}}, or grow its disk. Old etcd backups, audit logs in /var/log and unused images are the usual
  consumers; copy elsewhere the backups and logs that you need to keep. Delete nothing under /var/lib/etcd/member. etcd
  starts again by itself.
commands: ["ssh core@{{member}} 'sudo df -h /var/lib/etcd; sudo du -xh -d 2 /var | sort -h | tail'"]
affects: [Etcd/cluster, ClusterOperator/etcd, Node/$member, Pod/$namespace/$guard_pod]
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/wal/file_pipeline.go
*/
FROM matches, etcd_member_of(pod) WHERE starts_with(pod, 'etcd-') AND namespace IN ('openshift-etcd', 'kube-system');
