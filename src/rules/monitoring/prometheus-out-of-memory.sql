/*
title: Prometheus keeps running out of memory
severity: warning
needs: [Pod]
explains: [symptoms, out-of-memory]
subject: workload
related: [pod]
affects: [operators]
message: >-
  Prometheus in {{all.pod}} keeps being OOMKilled
  {{#if memory_limit}}at its memory limit of {{memory_limit}}{{else}}by its node, as it has no memory limit{{/if}}.
why: >-
  Prometheus's memory grows with the number of series. Each start replays the write-ahead log, which takes more memory
  still, so it seldom recovers by itself.
remedy: >-
  {{#if memory_limit}}Raise or remove the memory limit under resources{{else}}Move it to a larger node, with a memory
  request and a nodeSelector{{/if}} in {{> monitoring-config}}. An edit of the StatefulSet is reverted. Then drop the
  metrics with the most series. If it cannot get through the replay, remove /prometheus/wal on that replica, which loses
  up to its last three hours of metrics.
commands: ["oc edit configmap/{{pick namespace openshift-monitoring='cluster-monitoring-config' else='user-workload-monitoring-config'}} -n {{namespace}}"]
evidence: [memory_limit, pods: pod]
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/manifests/config.go
*/
SELECT namespace, pod, limits['memory'] AS memory_limit
FROM containers
JOIN capture_times USING (object_id)
WHERE name = 'prometheus' AND namespace IN ('openshift-monitoring', 'openshift-user-workload-monitoring')
  AND exit_reason = 'OOMKilled' AND restarts > 1 AND (NOT is_ready OR is_recent(exited_at, captured_at, 60))
ORDER BY pod;
