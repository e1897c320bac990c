/*
id: machine-failed
title: A machine has failed, is stuck or has no node
area: nodes
severity: warning
needs: [Machine]
parameters:
  provisioning_minutes: 30
  deleting_minutes: 60
caused_by: [drain-blocked]
explains: [node-not-ready, cluster-operator-unhealthy]
suspects: >-
  objects WHERE api_group = 'machine.openshift.io' AND (
    deleted_at IS NOT NULL OR (body->>'$.status.phase') <> 'Running' OR (body->>'$.status.errorMessage') <> ''
    OR (body->>'$.status.nodeRef.name') NOT IN (SELECT name FROM nodes)
  )
why: >-
  The cluster has fewer nodes than it asked for, and may pay for an instance that does no work. A machine that has
  failed is never retried.
remedy: >-
  Read the machine's events and the log of the machine controller. Once the cause is fixed, delete a failed worker
  machine so that its set makes another.
*/
WITH parsed AS (
  SELECT kind, namespace, name, created_at, deleted_at, from_json(body->'status', '{
    "phase": "VARCHAR", "errorMessage": "VARCHAR", "nodeRef": {"name": "VARCHAR"},
    "conditions": [{"type": "VARCHAR", "status": "VARCHAR", "message": "VARCHAR"}],
    "providerStatus": {"conditions": [{"status": "VARCHAR", "message": "VARCHAR"}]}
  }') AS status
  FROM objects
  WHERE kind IN ('Machine', 'MachineSet') AND api_group = 'machine.openshift.io'
),
judged AS (
  SELECT
    parsed.*,
    status.nodeRef.name AS node,
    CASE
      WHEN parsed.deleted_at IS NOT NULL THEN if(
        is_recent(parsed.deleted_at, captured_at, $deleting_minutes),
        NULL,
        'has been deleting' || for_how_long(parsed.deleted_at, captured_at)
      )
      WHEN status.phase = 'Failed' OR (kind = 'MachineSet' AND status.errorMessage <> '') THEN 'has failed'
      WHEN kind = 'MachineSet' OR is_recent(parsed.created_at, captured_at, $provisioning_minutes) THEN NULL
      WHEN node IS NULL AND status.phase = 'Provisioned'
        THEN 'has had an instance but no node' || for_how_long(parsed.created_at, captured_at)
      WHEN node IS NULL AND status.phase = 'Provisioning'
        THEN 'has been provisioning' || for_how_long(parsed.created_at, captured_at)
      WHEN nodes.name IS NULL AND collected('', 'Node', NULL) THEN 'has lost its node ' || node
    END AS fault
  FROM parsed
  LEFT JOIN nodes ON nodes.name = status.nodeRef.name
  CROSS JOIN cluster
)
SELECT
  kind,
  namespace,
  name,
  concat(kind, ' ', name, ' ', fault, quoting(coalesce(
    status.errorMessage,
    [each.message FOR each IN status.providerStatus.conditions IF each.status = 'False'][1],
    -- A healthy control plane machine is not `Drainable` either, so that matters only once it is deleted.
    [
      each.message FOR each IN status.conditions
      IF each.status = 'False' AND (deleted_at IS NOT NULL OR each.type = 'InstanceExists')
    ][1]
  ))) AS message,
  coalesce(deleted_at, if(node IS NULL AND kind = 'Machine', created_at, NULL)) AS since,
  if(node IS NULL, [], [ref('Node', NULL, node)]) AS related,
  [ref('ClusterOperator', NULL, 'machine-api')] AS affects,
  {phase: status.phase} AS evidence,
  ['oc describe ' || oc_target(kind || '.machine.openshift.io', namespace, name)] AS commands
FROM judged
WHERE fault IS NOT NULL;
