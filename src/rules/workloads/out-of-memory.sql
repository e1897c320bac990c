/*
id: out-of-memory
title: A container was killed for lack of memory
area: workloads
severity: warning
needs: [Pod]
parameters:
  recent_minutes: 60
explains: [crash-loop, replicas-short, cluster-operator-unhealthy]
suspects: containers WHERE exit_reason = 'OOMKilled'
why: >-
  The kernel kills a container that passes its memory limit, or one with no limit when its node runs out. The process
  gets no chance to finish its work or to log why it stopped.
remedy: Raise the container's memory limit to fit its real use, or find what makes that use grow.
*/
-- One row is a container of a workload, told through the pod that was killed last.
WITH killed AS (
  SELECT
    workload_kind, namespace, workload_name, container,
    bool_and(is_finished) AS is_over,
    list(ref('Pod', namespace, pod) ORDER BY pod) AS pod_refs,
    max({
      exited_at: exited_at, pod: pod, node: node, memory_limit: memory_limit, restarts: restarts,
      source_path: source_path
    }) AS latest
  FROM ailing_containers
  WHERE exit_reason = 'OOMKilled'
    AND (minutes_since_exit < $recent_minutes OR (waiting_reason = 'CrashLoopBackOff' AND NOT is_finished))
  GROUP BY ALL
)
SELECT
  workload_kind AS kind,
  namespace,
  workload_name AS name,
  container AS key,
  if(is_over, 'info', 'warning') AS severity,
  concat(
    'Container ', container, ' of ', workload_kind, ' ', qualified(namespace, workload_name),
    ' was killed for lack of memory in ', counted(len(pod_refs), if(is_over, 'finished pod', 'pod')), '. ',
    coalesce(
      'Its limit is ' || latest.memory_limit || '.',
      concat('It has no limit of its own, so its pod or node', ' ' || latest.node, ' ran out.')
    )
  ) AS message,
  if(
    latest.memory_limit IS NULL,
    'Find what fills the node, and give the container a memory request that fits its real use.',
    NULL
  ) AS remedy,
  pod_refs[:20] AS related,
  pod_refs AS affects,
  {
    container: container, memory_limit: latest.memory_limit, pod: latest.pod, node: latest.node,
    restarts: latest.restarts, killed_at: latest.exited_at
  } AS evidence,
  ['oc adm top pod --containers -n ' || shell_word(namespace)] AS commands,
  latest.source_path
FROM killed;
