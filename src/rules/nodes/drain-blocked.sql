/*
id: drain-blocked
title: A disruption budget blocks node drains
area: nodes
severity: critical
needs: [PodDisruptionBudget]
parameters:
  grace_minutes: 15
upgrade: risks
caused_by: [node-not-ready, replicas-short]
suspects: >-
  closed_budgets CROSS JOIN cluster WHERE never_opens OR NOT is_recent(closed_at, captured_at, $grace_minutes)
why: >-
  A drain evicts pods, and the API refuses an eviction that the pod's budget does not allow. The drain retries for ever,
  and the update or upgrade that asked for it waits.
remedy: Make the budget's unhealthy pods ready, or find room for those that are pending.
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
*/
-- One row is a node that an update or the deletion of its machine is draining. A cordon alone proves no drain.
WITH draining AS (
  SELECT name, is_ready
  FROM node_states
  WHERE is_cordoned AND (is_updating OR is_drain_requested OR name IN (
    SELECT body->>'$.status.nodeRef.name' FROM objects WHERE kind = 'Machine' AND deleted_at IS NOT NULL
  ))
),
-- One row is a pod under a closed budget.
covered AS (
  SELECT
    budget.namespace, budget.name, pod.name AS pod, pod.node, node.cordoned_at,
    pod.object_id IN (SELECT object_id FROM unready_pods) AND NOT never_opens AS is_missed,
    node.is_cordoned AND pod.phase = 'Running' AND pod.deleted_at IS NULL
      AND (pod.is_ready OR NOT frees_unready_pods)
      AND NOT pod.is_static AND pod.owner_kind IS DISTINCT FROM 'DaemonSet' AS is_in_the_way,
    is_in_the_way AND pod.node IN (SELECT name FROM draining) AS holds_drain
  FROM closed_budgets AS budget
  JOIN pods AS pod ON pod.namespace = budget.namespace AND matches_selector(pod.labels, budget.selector)
  LEFT JOIN node_states AS node ON node.name = pod.node
  WHERE NOT pod.is_finished
),
holding AS (
  SELECT
    namespace, name,
    list_sort(list(DISTINCT node) FILTER (holds_drain)) AS held_nodes,
    list_sort(list(DISTINCT node) FILTER (is_in_the_way)) AS cordoned_nodes,
    min(cordoned_at) FILTER (holds_drain) AS cordoned_at,
    -- The pods that cannot be evicted or, short of a drain, those whose absence has closed the budget.
    coalesce(list(pod ORDER BY pod) FILTER (holds_drain), list(pod ORDER BY pod) FILTER (is_missed)) AS pods
  FROM covered
  GROUP BY namespace, name
),
fleet AS (
  SELECT
    (SELECT count(*) = 1 FROM nodes) AS is_single_node,
    (SELECT list(name ORDER BY name) FROM draining WHERE is_ready) AS draining_nodes
),
judged AS (
  SELECT
    budget.*, held_nodes, cordoned_nodes, pods, captured_at,
    -- Without the budget's pods, as in an Insights archive, any drain may be the one that it holds up.
    if(holding.name IS NULL AND NOT collected('', 'Pod', budget.namespace), draining_nodes, NULL) AS suspected_nodes,
    greatest(closed_at, cordoned_at) AS since
  FROM closed_budgets AS budget
  LEFT JOIN holding USING (namespace, name)
  CROSS JOIN fleet
  CROSS JOIN cluster
  CROSS JOIN update_status
  -- Every rollout closes its budget for a while, and an only node is updated without a drain.
  WHERE (never_opens OR NOT is_recent(since, captured_at, $grace_minutes))
    AND (held_nodes IS NOT NULL OR NOT (is_installing OR is_single_node OR is_closed_by_design))
)
SELECT
  'PodDisruptionBudget' AS kind,
  namespace,
  name,
  if(held_nodes IS NULL, 'warning', 'critical') AS severity,
  concat(
    'Budget ', qualified(namespace, name),
    CASE
      WHEN held_nodes IS NOT NULL
        THEN ' has blocked the drain of ' || abridged(held_nodes) || for_how_long(since, captured_at)
      WHEN suspected_nodes IS NOT NULL THEN ' may be what blocks the drain of ' || abridged(suspected_nodes)
      WHEN cordoned_nodes IS NOT NULL THEN ' would block a drain of ' || abridged(cordoned_nodes) || ' (cordoned)'
      ELSE ' would block a drain'
    END,
    if(
      is_uncounted,
      ', because its controller cannot tell how many pods to expect' || quoting(sync_error),
      format(': it requires {} of its {} to be healthy', required, counted(expected, 'pod'))
        || if(never_opens, ', so it can never allow an eviction.', format(', and has {}.', healthy))
    )
  ) AS message,
  since,
  list_concat([ref('Node', NULL, each) FOR each IN held_nodes], [ref('Pod', namespace, each) FOR each IN pods])
    AS related,
  [ref('Node', NULL, each) FOR each IN suspected_nodes] AS affects,
  {expected_pods: expected, healthy_pods: healthy, required_pods: required} AS evidence,
  CASE
    WHEN never_opens THEN 'Add a replica, or relax the budget so that one pod may be down.'
    WHEN is_uncounted THEN 'Select only pods whose owner can be scaled, or give minAvailable as a number of pods.'
  END AS remedy,
  ['oc describe ' || oc_target('PodDisruptionBudget', namespace, name)] AS commands
FROM judged;
