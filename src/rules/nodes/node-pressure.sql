/*
title: A node has MemoryPressure, DiskPressure or PIDPressure
severity: warning
needs: [Node]
parameters:
  recent_minutes: 60
caused_by: [node-not-ready]
explains: [cluster-operator-unhealthy, replicas-short]
subject: node
related: [pod]
affects: [workload]
symptom_of: [node]
message: >-
  Node {{node}}
  {{#if pressure}}has had {{list all.pressure}} {{forHowLong since}}{{else}}was recently under pressure{{/if}}
  {{#if evicted_pods}}, and evicted {{count evicted_pods "pod"}} in the last {{count recent_minutes "minute"}}{{/if}}.
  {{#if eviction}}The last eviction{{quote eviction}}{{/if}}
why: >-
  Kubelet evicts pods to reclaim the resource, and the node takes few or no new ones meanwhile. The pressure often
  lifts after the evictions and then returns, so recent evictions count too.
remedy: >-
  Give the pods that use more memory than they request a request and a limit that fit, so that the scheduler stops
  overfilling the node. If the host's own services are what grows, {{> reserve-more}}.
commands: ["oc adm top pod -A --sort-by=memory"]
variants:
  disk:
    remedy: >-
      Free space under /var, or grow the disk. Unused images can go at once, if the node can pull them again.
      For container logs, emptyDir volumes or
      files that a container writes into its own layer, delete that pod and give it an ephemeral-storage limit. The
      condition clears five minutes later.
    commands:
      - "{{> on-node}} du -xh --max-depth=3 --threshold=1G /var"
      - "{{> on-node}} crictl rmi --prune"
  pids:
    remedy: >-
      Delete the pod of the process that has the most threads or zombies. Then lower podPidsLimit in the pool's
      KubeletConfig, so that its pods together cannot use all of the node's process ids.
    commands: ["{{> on-node}} ps -eo nlwp,pid,ppid,state,comm --sort=-nlwp"]
evidence: [conditions: pressure, evicted_pods]
references:
  - https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/scheduling-eviction/node-pressure-eviction.md
*/
WITH symptoms AS (
  SELECT object_id, name AS node, type AS pressure, since AS pressure_at
  FROM conditions
  WHERE api_group = '' AND kind = 'Node' AND type IN ('MemoryPressure', 'DiskPressure', 'PIDPressure')
    AND status = 'True'
  UNION ALL BY NAME
  -- A pod that was evicted for overrunning a limit of its own has another message.
  SELECT object_id, node, pods.namespace, pods.name AS pod, pods.message, coalesce(max(since), created_at) AS evicted_at
  FROM pods
  LEFT JOIN conditions USING (object_id)
  WHERE pods.reason = 'Evicted' AND pods.message LIKE '%The node %'
  GROUP BY object_id, node, pods.namespace, pods.name, pods.message, created_at
  UNION ALL BY NAME
  -- The node's own event is the only trace of evictions from namespaces that were not collected.
  SELECT object_id, object_name AS node, message, last_at AS event_at
  FROM events
  WHERE reason = 'EvictionThresholdMet' AND object_kind = 'Node'
)
SELECT
  node, pressure, namespace, pod, known_captured_at,
  count(pod) OVER per_node AS evicted_pods,
  -- Only recent evictions are counted, so they do not tell when the pressure began.
  min(pressure_at) OVER per_node AS since, needs_ssh(node) AS needs_ssh,
  arg_max(message, (evicted_at, pod)) FILTER (pod IS NOT NULL) OVER per_node AS eviction,
  CASE
    WHEN regexp_matches(coalesce(pressure, message), 'DiskPressure|ephemeral-storage|inodes') THEN 'disk'
    WHEN regexp_matches(coalesce(pressure, message), 'PIDPressure|pids') THEN 'pids'
  END AS variant,
  if(pressure IS NULL AND pod IS NULL, 'info', 'warning') AS severity
FROM symptoms
JOIN capture_times USING (object_id)
SEMI JOIN nodes ON nodes.name = node
WHERE pressure IS NOT NULL OR is_recent(coalesce(evicted_at, event_at), captured_at, $recent_minutes)
WINDOW per_node AS (PARTITION BY node)
ORDER BY pressure, captured_at DESC, namespace, pod, message;
