/*
id: pool-stalled
title: A machine config pool's rollout has stalled
area: nodes
severity: warning
needs: [MachineConfigPool]
parameters:
  stall_minutes: 60
upgrade: risks
caused_by: [node-not-ready, drain-blocked, pool-degraded]
explains: [cluster-operator-unhealthy, upgrade-blocked]
suspects:
  - pool_states WHERE is_behind
  - node_states WHERE is_updating
why: >-
  The nodes that are left behind keep their old operating system, kubelet and settings. By default a pool updates one
  node at a time, so a single node that is stuck, down or cordoned holds up all the others.
remedy: Look at the nodes that it waits for, and at the drain messages in the log of the machine-config-controller.
*/
WITH members AS (
  SELECT
    pool AS name,
    bool_or(is_updating) AS has_updating_nodes,
    list(node_states.name ORDER BY node_states.name) FILTER (is_updating OR is_cordoned OR NOT is_ready) AS awaited,
    -- A large pool takes many hours, so the clock starts again with each node that is taken out or comes back.
    greatest(
      max(cordoned_at) FILTER (is_updating),
      max(ready_changed_at) FILTER (is_ready AND current_config = coalesce(wanted_config, desired_config))
    ) AS node_moved_at
  FROM node_states
  JOIN pool_states ON pool_states.name = pool
  GROUP BY pool
),
behind AS (
  SELECT
    *,
    greatest(updating_changed_at, node_moved_at) AS since,
    NOT is_paused AND is_recent(since, captured_at, $stall_minutes) AS is_moving
  FROM pool_states
  LEFT JOIN members USING (name)
  CROSS JOIN cluster
  WHERE is_behind OR has_updating_nodes
)
SELECT
  'MachineConfigPool' AS kind,
  NULL AS namespace,
  name,
  if(is_moving, 'info', 'warning') AS severity,
  concat(
    'Pool ', name,
    CASE
      WHEN is_paused THEN ' is paused'
      WHEN is_moving THEN ' is rolling out'
      ELSE ' has made no progress' || for_how_long(since, captured_at)
    END,
    ', with ' || updated_count || ' of ' || node_count || ' nodes updated', '.',
    if(is_paused OR awaited IS NULL, '', ' It waits for ' || abridged(awaited) || '.')
  ) AS message,
  if(is_paused, NULL, since) AS since,
  [ref('Node', NULL, each) FOR each IN awaited IF NOT is_paused] AS related,
  -- The operator waits for the control plane's pool only.
  if(name = 'master', [ref('ClusterOperator', NULL, 'machine-config')], []) AS affects,
  {wanted_config: wanted_config, is_paused: is_paused} AS evidence,
  if(is_paused, 'Unpause the pool once its nodes may be rebooted.', NULL) AS remedy,
  ['oc describe ' || oc_target('MachineConfigPool', NULL, name)] AS commands
FROM behind;
