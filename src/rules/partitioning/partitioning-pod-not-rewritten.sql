/*
id: partitioning-pod-not-rewritten
title: Pods are older than their workload's opt-in
area: partitioning
severity: warning
needs: [Pod, [Deployment, DaemonSet, StatefulSet]]
applies:
  when: SELECT has_admission AND is_on FROM partitioning_mode
  otherwise: It concerns OpenShift clusters with workload partitioning on.
gaps: partitioning_rewrite_gaps
caused_by: [partitioning-namespace-not-allowed, partitioning-opt-in-invalid]
why: >-
  Admission partitions a pod only when it is created. A pod with neither the opt-in nor a warning was created before
  its template opted in, or before partitioning was on, and still runs on the CPUs meant for applications.
remedy: Recreate the pods.
references:
  - https://github.com/openshift/kubernetes/tree/master/openshift-kube-apiserver/admission/autoscaling
*/
WITH plain AS (
  SELECT
    workload_kind AS kind, namespace, workload_name AS name,
    list(ref('Pod', namespace, pod.name) ORDER BY pod.name) AS related
  FROM partitioning_pods AS pod
  WHERE NOT is_static AND NOT is_opted_in AND warning IS NULL
  GROUP BY workload_kind, namespace, workload_name
)
SELECT
  kind, namespace, name, severity, related,
  format(
    '{} {} opts in to the reserved CPUs, but still runs {} that admission never partitioned.',
    kind, qualified(namespace, name), counted(len(related), 'pod')
  ) AS message,
  [CASE WHEN kind IN ('Deployment', 'DaemonSet', 'StatefulSet') THEN
    'oc rollout restart ' || oc_target(kind, namespace, name)
  END] AS commands
FROM plain
JOIN partitioning_workloads USING (kind, namespace, name)
CROSS JOIN partitioning_mode
WHERE is_on AND role <> 'exempt' AND list_contains(types, 'management');
