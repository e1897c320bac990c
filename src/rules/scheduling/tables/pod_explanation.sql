-- The facts that `gatherlens explain` gives of one pod: one row, or none if the input lacks the pod.
CREATE MACRO pod_explanation(namespace_name, pod_name) AS TABLE
WITH subject AS MATERIALIZED (
  SELECT
    object_id, pods.namespace, pods.name, pods.node, phase, is_finished,
    shape, is_terminating, gates, other_scheduler, nominated_node, scheduler_message
  FROM pods
  LEFT JOIN waiting_pods USING (object_id)
  WHERE pods.namespace = namespace_name AND pods.name = pod_name
),
blockers_by_node AS MATERIALIZED (
  SELECT node, list({filter: filter, detail: detail} ORDER BY position, detail) AS blockers
  FROM shape_blockers
  SEMI JOIN subject USING (shape)
  GROUP BY node
),
ranking AS (
  SELECT list({name: node, blockers: coalesce(blockers, [])} ORDER BY rank) AS ranked_nodes
  FROM node_fits
  SEMI JOIN subject USING (shape)
  LEFT JOIN blockers_by_node USING (node)
),
-- One row is a kind that the verdict on this pod rests on.
needed_kinds AS (
  SELECT '' AS kind_group, unnest(['Node', 'Pod']) AS needed_kind, NULL AS needed_namespace
  UNION ALL
  SELECT
    unnest(['', '', 'storage.k8s.io']), unnest(['PersistentVolumeClaim', 'PersistentVolume', 'StorageClass']),
    namespace
  FROM waiting_pvcs
  SEMI JOIN subject USING (shape)
),
missing AS (
  SELECT coalesce(list_sort(list(DISTINCT needed_kind)), []) AS incomplete_kinds
  FROM needed_kinds
  WHERE NOT collected(kind_group, needed_kind, needed_namespace)
),
-- What holds up a pod that has its node. Init containers run first, and the others wait in PodInitializing meanwhile.
holdups AS (
  SELECT
    arg_min({container: name, reason: waiting_reason, message: waiting_message}, (type, position))
      FILTER (waiting_reason <> 'PodInitializing') AS waiting,
    arg_min(name, position) FILTER (type = 'init' AND NOT is_sidecar AND running_since IS NOT NULL) AS running_init
  FROM containers
  WHERE namespace = namespace_name AND pod = pod_name AND type <> 'ephemeral'
),
node_readiness AS (
  SELECT max({message: coalesce(message, reason)}) AS node_fault
  FROM conditions
  WHERE (api_group, kind, type) = ('', 'Node', 'Ready') AND status <> 'True'
    AND name IN (SELECT node FROM subject WHERE NOT is_finished)
),
latest_event AS (
  SELECT max({recorded_at: last_at, message: message}).message AS event_message
  FROM events
  WHERE reason = 'FailedScheduling' AND object_namespace = namespace_name AND object_name = pod_name
)
SELECT
  subject.namespace,
  subject.name AS pod,
  CASE
    WHEN subject.node IS NOT NULL THEN 'scheduled'
    WHEN is_finished THEN 'finished'
    WHEN is_terminating THEN 'terminating'
    WHEN len(gates) > 0 THEN 'gated'
    WHEN is_blocked THEN 'blocked'
    WHEN len(incomplete_kinds) > 0 OR other_scheduler IS NOT NULL OR open_nodes = 0 THEN 'unknown'
    ELSE 'fits'
  END AS verdict,
  subject.node, phase, gates, other_scheduler, nominated_node, waiting, running_init, node_fault,
  if(shape IS NULL, [], incomplete_kinds) AS incomplete_kinds,
  node_count, open_nodes, has_all_nodes, first_filters, on_all_nodes, closest_node, on_closest_node, fixes,
  stale_pairs, doubt, unseen_runtime_class, webhook,
  if(shape IS NULL, NULL, coalesce(subject.scheduler_message, event_message)) AS "schedulerMessage",
  coalesce((SELECT blockers FROM blockers_by_node WHERE node IS NULL), []) AS blockers,
  coalesce(ranked_nodes, []) AS nodes
FROM subject
LEFT JOIN shape_verdicts USING (shape)
LEFT JOIN stuck_selectors USING (object_id)
CROSS JOIN ranking
CROSS JOIN missing
CROSS JOIN holdups
CROSS JOIN node_readiness
CROSS JOIN latest_event;
