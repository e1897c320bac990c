/*
id: node-pressure
title: A node is short of memory, disk or process ids
area: nodes
severity: warning
needs: [Node]
parameters:
  recent_minutes: 60
caused_by: [node-not-ready]
explains: [replicas-short]
suspects:
  - conditions WHERE type LIKE '%Pressure' AND status = 'True'
  - pods WHERE reason = 'Evicted'
  - events WHERE reason = 'EvictionThresholdMet'
why: >-
  Kubelet evicts pods to win the resource back, and the node takes few or no new ones meanwhile. The pressure often
  lifts after the evictions and then returns, so recent evictions count too.
remedy: >-
  Find what uses the resource. For memory, set requests that match the pods' real use. For disk, look at images, logs
  and emptyDir volumes.
*/
WITH pressed AS (
  SELECT
    name,
    string_agg(replace(lower(replace(type, 'Pressure', '')), 'pid', 'PID'), ' and ' ORDER BY type) AS resources,
    min(since) AS pressed_at
  FROM conditions
  WHERE api_group = '' AND kind = 'Node' AND type IN ('MemoryPressure', 'DiskPressure', 'PIDPressure')
    AND status = 'True'
  GROUP BY name
),
-- One row is a pod that the node evicted. One that overran a limit of its own has another message.
evictions AS (
  SELECT
    node, pods.namespace, pods.name AS pod, workload_kind, workload_name,
    coalesce(max(conditions.since), pods.created_at) AS evicted_at
  FROM pods
  JOIN pod_owners USING (object_id)
  LEFT JOIN conditions USING (object_id)
  WHERE pods.reason = 'Evicted' AND pods.message LIKE '%The node %' AND node IS NOT NULL
  GROUP BY node, pods.namespace, pods.name, workload_kind, workload_name, pods.created_at
),
evicting AS (
  SELECT
    node AS name,
    min(evicted_at) AS evicted_at,
    list(ref('Pod', namespace, pod) ORDER BY namespace, pod) AS pods,
    list(ref(workload_kind, namespace, workload_name) ORDER BY namespace, pod) AS workloads
  FROM evictions
  CROSS JOIN cluster
  WHERE is_recent(evicted_at, captured_at, $recent_minutes)
  GROUP BY node
),
-- The node's own event is the only trace of evictions from namespaces that were not collected.
reclaiming AS (
  SELECT object_name AS name, max(last_at) AS reclaimed_at
  FROM events
  CROSS JOIN cluster
  WHERE reason = 'EvictionThresholdMet' AND object_kind = 'Node' AND is_recent(last_at, captured_at, $recent_minutes)
  GROUP BY object_name
)
SELECT
  'Node' AS kind,
  NULL AS namespace,
  name,
  if(resources IS NULL AND pods IS NULL, 'info', 'warning') AS severity,
  concat(
    'Node ', name,
    coalesce(
      ' has been under ' || resources || ' pressure' || for_how_long(pressed_at, captured_at),
      ' was recently under pressure'
    ),
    if(pods IS NULL, '', format(', and evicted {} in the last {} minutes', counted(len(pods), 'pod'), $recent_minutes)),
    '.'
  ) AS message,
  coalesce(pressed_at, evicted_at, reclaimed_at) AS since,
  pods AS related,
  workloads AS affects,
  ['oc describe ' || oc_target('Node', NULL, name)] AS commands
FROM nodes
LEFT JOIN pressed USING (name)
LEFT JOIN evicting USING (name)
LEFT JOIN reclaiming USING (name)
CROSS JOIN cluster
WHERE resources IS NOT NULL OR pods IS NOT NULL OR reclaimed_at IS NOT NULL;
