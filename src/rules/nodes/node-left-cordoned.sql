/*
title: A node was left cordoned
severity: warning
needs: [Node]
parameters:
  grace_minutes: 60
explains: [pod-unschedulable, pool-stalled]
subject: node
affects: [MachineConfigPool/$pool, $waiting_pods]
message: >-
  Node {{node}} is Ready, but has been cordoned (SchedulingDisabled) {{forHowLong since}}, and not for an update.
why: >-
  A cordoned node takes no new pods, and counts against its pool's maxUnavailable, so with the default of 1 no other
  node of the pool is updated.
remedy: >-
  Uncordon the node, unless it is still being repaired or is about to be removed. If a NodeMaintenance object cordoned
  it, delete that object instead.
commands: ["oc adm uncordon {{node}}"]
evidence: [pool]
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/common/layered_node_state.go
*/
WITH held_up AS (
  SELECT
    list(ref(kind, namespace, name)) FILTER (type = 'PodScheduled' AND message LIKE '%were unschedulable%')
      AS waiting_pods,
    list(name) FILTER (kind = 'MachineConfigPool' AND type = 'Updating' AND status = 'True') AS updating_pools
  FROM conditions
)
SELECT
  name AS node, pool, cordoned_at AS since, known_captured_at, waiting_pods,
  -- A cordon that holds nothing up may well be meant, and one of unknown age may be moments old.
  if(since IS NOT NULL AND (waiting_pods IS NOT NULL OR list_contains(updating_pools, pool)), 'warning', 'info')
    AS severity
FROM node_states, held_up
WHERE is_cordoned AND is_ready AND NOT is_updating AND coalesce(config_state, 'Done') = 'Done'
  AND is_drain_requested IS NOT TRUE AND NOT is_recent(cordoned_at, known_captured_at, $grace_minutes)
  -- The machine controller cordons the node of a Machine that is being deleted.
  AND name NOT IN (
    SELECT coalesce(body->>'$.status.nodeRef.name', '') FROM objects WHERE kind = 'Machine' AND deleted_at IS NOT NULL
  );
