/*
id: pod-unschedulable
title: Pods are waiting for a node
area: scheduling
severity: warning
needs: [Pod]
suspects: scheduling_scope WHERE has_waiting_pods
parameters:
  settle_minutes: 1
  grace_minutes: 10
  nodes_shown: 20
caused_by:
  [claim-unbound, node-not-ready, node-pressure, node-selector-restricts-system, node-selector-stale,
  node-selector-unsatisfiable]
explains: [alert-firing, cluster-operator-unhealthy, node-agent-missing, replicas-short]
why: >-
  A pod stays Pending until one node passes every filter of the scheduler. The scheduler reports only the first filter
  that each node fails, and only as counts, so mending that one often uncovers the next. A short wait is normal while
  a rollout makes room.
remedy: >-
  Run gatherlens explain for the pod, and read its FailedScheduling events. If it has none, check that its scheduler
  is running.
references:
  - https://github.com/kubernetes/kubernetes/tree/master/pkg/scheduler/framework/plugins
*/
WITH waiting AS MATERIALIZED (
  SELECT pod.*, workload_kind, workload_name, captured_at, is_recent(created_at, captured_at, $grace_minutes) AS is_new
  FROM waiting_pods AS pod
  JOIN pod_owners USING (object_id, namespace)
  CROSS JOIN cluster
  WHERE wants_node AND NOT is_recent(created_at, captured_at, $settle_minutes)
),
crowds AS (
  SELECT
    namespace, workload_kind, workload_name, min(created_at) AS since,
    list(ref('Pod', namespace, name) ORDER BY name) AS pods
  FROM waiting
  GROUP BY ALL
),
-- One row is the pod that speaks for its workload.
examples AS MATERIALIZED (
  SELECT DISTINCT ON (namespace, workload_kind, workload_name) *
  FROM waiting
  JOIN shape_verdicts USING (shape)
  ORDER BY is_new, is_blocked DESC, created_at, name
),
shown AS MATERIALIZED (
  FROM node_fits WHERE rank <= $nodes_shown::INTEGER AND shape IN (SELECT shape FROM examples)
),
grids AS (
  SELECT
    shape, list({node: node, filter: filter, detail: detail} ORDER BY rank NULLS FIRST, position, detail) AS blockers
  FROM shape_blockers
  LEFT JOIN shown USING (shape, node)
  WHERE rank IS NOT NULL OR node IS NULL
  GROUP BY shape
),
-- Nodes that would take the pod if they were in service, so that a finding about them can explain this one.
outages AS (
  SELECT shape, list(ref('Node', NULL, node) ORDER BY node) AS nodes
  FROM shown
  WHERE is_only_out_of_service
  GROUP BY shape
)
SELECT
  workload_kind AS kind,
  namespace,
  workload_name AS name,
  CASE
    WHEN is_new THEN 'info'
    WHEN owner.wanted_pods > 0 AND owner.ready_pods = 0 THEN 'critical'
  END AS severity,
  concat_ws(
    ' ',
    concat(
      workload_kind, ' ', qualified(namespace, workload_name),
      if(workload_kind = 'Pod', ' has been', ' has had ' || counted(len(pods), 'pod')), ' waiting for a node',
      for_how_long(since, captured_at), '.'
    ),
    coalesce(
      obstruction,
      'No cause was found in what was collected' || if(scheduler_message IS NULL, '', '. The scheduler says')
        || quoting(scheduler_message)
    ),
    'It is left to the scheduler ' || other_scheduler || ', which may judge otherwise.',
    'Room is being made for it on ' || nominated_node || '.'
  ) AS message,
  list_concat(pods, [ref('PersistentVolumeClaim', namespace, claim) FOR claim IN faulty_claims], nodes) AS related,
  {
    pod: example.name, node_count: node_count, first_filters: first_filters,
    blockers: coalesce(blockers, []), scheduler_message: scheduler_message
  } AS evidence,
  advice AS remedy,
  ['oc describe ' || oc_target('Pod', namespace, example.name)] AS commands,
  since,
  example.source_path
FROM examples AS example
JOIN crowds USING (namespace, workload_kind, workload_name)
LEFT JOIN grids USING (shape)
LEFT JOIN outages USING (shape)
LEFT JOIN (
  SELECT namespace, kind AS workload_kind, name AS workload_name, wanted_pods, ready_pods FROM workloads
) AS owner USING (namespace, workload_kind, workload_name);
