/*
id: partitioning-static-pod-not-rewritten
title: A static pod opts in to the reserved CPUs but still requests ordinary ones
area: partitioning
severity: warning
needs: [Pod]
applies:
  when: SELECT has_admission AND is_on FROM partitioning_mode
  otherwise: It concerns OpenShift clusters with workload partitioning on.
gaps: partitioning_mode_gaps
caused_by: [partitioning-node-unprepared]
why: >-
  Kubelet itself turns the CPU requests of an opted-in static pod into management cores. It gives up without a warning
  if a container requests only one of CPU and memory, or if the node lacks the pinning file. The pod's requests then
  count against the CPUs meant for applications.
remedy: Check that /etc/kubernetes/openshift-workload-pinning exists on the node, and that kubelet started after it did.
references:
  - https://github.com/openshift/kubernetes/tree/master/pkg/kubelet/managed
*/
-- One row is an opted-in mirror pod that still requests CPU.
WITH unchanged AS (
  SELECT
    pod.namespace, pod.workload_name, pod.name, pod.node,
    list(container.name) FILTER (
      (requests['cpu'] IS NULL) <> (coalesce(requests['memory'], limits['memory']) IS NULL)
    ) AS lopsided
  FROM partitioning_pods AS pod
  JOIN containers AS container USING (object_id)
  CROSS JOIN partitioning_mode
  WHERE is_on AND is_static AND is_opted_in
  GROUP BY ALL
  HAVING bool_or(requests['cpu'] IS NOT NULL)
    -- A Guaranteed pod is never rewritten.
    AND NOT bool_and((requests['cpu'] = limits['cpu'] AND requests['memory'] = limits['memory']) IS TRUE)
),
grouped AS (
  SELECT
    namespace, workload_name AS name,
    list(ref('Pod', namespace, unchanged.name) ORDER BY unchanged.name) AS pods,
    list_sort(list_distinct(list(node))) AS nodes,
    list_sort(list_distinct(flatten(list(lopsided)))) AS containers
  FROM unchanged
  GROUP BY namespace, workload_name
)
SELECT
  'Pod' AS kind, namespace, name,
  concat(
    format('Static pod {} opts in to the reserved CPUs, but still requests cpu', qualified(namespace, name)),
    if(len(nodes) > 0, ' on ' || abridged(nodes), ''), '.',
    if(len(containers) > 0, format(' Only one of CPU and memory is requested by {}.', abridged(containers)), '')
  ) AS message,
  pods || [ref('Node', NULL, each) FOR each IN nodes] AS related,
  {containers: containers} AS evidence,
  CASE WHEN len(containers) > 0 THEN 'Request both CPU and memory in each container of the manifest.' END AS remedy
FROM grouped;
