/*
id: node-selector-stale
title: Pending pods carry a node selector that their namespace no longer gives
area: scheduling
severity: critical
needs: [Pod, Namespace, Node, [ReplicaSet, DaemonSet, StatefulSet, Job]]
suspects: scheduling_scope WHERE has_added_pairs
parameters:
  settle_minutes: 1
why: >-
  Admission writes the namespace's or the cluster's default node selector into a pod once, when the pod is created.
  Changing the namespace afterwards does nothing for existing pods. This is how kube-system pods get stuck when an
  installer creates them under a cluster default and only then gives the namespace its empty annotation.
remedy: Delete the Pending pods. Their owner makes new ones, which get today's selector.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/podnodeselector/admission.go
  - https://github.com/kubermatic/kubeone/blob/main/pkg/features/podnodeselector.go
*/
WITH stuck AS (
  SELECT
    namespace, workload_kind, workload_name, stale.pod, created_at, stale_pairs, pairs_if_recreated, doubt,
    freed_nodes, matching_nodes
  FROM stuck_selectors AS stale
  JOIN pod_owners USING (object_id, namespace)
  CROSS JOIN cluster
  -- A new pod that some node still matches may be about to land there.
  WHERE matching_nodes = 0 OR NOT is_recent(created_at, captured_at, $settle_minutes)
),
grouped AS (
  SELECT
    namespace, workload_kind AS kind, workload_name AS name, list(pod ORDER BY pod) AS pods, min(created_at) AS since,
    list_sort(list_distinct(flatten(list(stale_pairs)))) AS stale_pairs, min(pairs_if_recreated) AS pairs_if_recreated,
    min(doubt) AS doubt, min(matching_nodes) AS matching_nodes, max(freed_nodes) AS freed_nodes
  FROM stuck
  GROUP BY ALL
)
SELECT
  kind,
  namespace,
  name,
  if(doubt IS NULL AND matching_nodes = 0, 'critical', 'warning') AS severity,
  concat(
    kind, ' ', qualified(namespace, name), ' has ', counted(len(pods), 'Pending pod'), ' with the node selector ',
    array_to_string(stale_pairs, ','), ', which neither its template nor its namespace gives today.', ' ' || doubt
  ) AS message,
  [ref('Pod', namespace, pod) FOR pod IN pods] AS related,
  {
    stale_pairs: stale_pairs, pairs_if_recreated: pairs_if_recreated, nodes_matching_without_them: freed_nodes
  } AS evidence,
  [concat(
    'oc delete pod ', array_to_string([shell_word(pod) FOR pod IN pods], ' '), ' -n ', shell_word(namespace)
  )] AS commands,
  since
FROM grouped;
