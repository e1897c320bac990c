/*
id: partitioning-pod-skipped
title: Admission left pods that opted in unpartitioned
area: partitioning
severity: warning
needs: [Pod]
applies:
  when: SELECT has_admission AND is_on FROM partitioning_mode
  otherwise: It concerns OpenShift clusters with workload partitioning on.
gaps: partitioning_mode_gaps
caused_by: [partitioning-namespace-not-allowed]
why: >-
  When admission cannot move a pod to the reserved CPUs, it removes the opt-in, leaves a warning in the annotation
  workload.openshift.io/warning and lets the pod run on the CPUs meant for applications.
remedy: Remove the cause that the pod's warning names, then recreate the pod.
references:
  - https://github.com/openshift/kubernetes/tree/master/openshift-kube-apiserver/admission/autoscaling
*/
-- The warnings about Guaranteed pods and about encoding are by design, and so are not listed.
WITH causes(key, fragment, cause, remedy) AS (VALUES
  (
    'namespace', 'namespace is not annotated with', 'the namespace did not allow the management type',
    'Annotate the namespace with workload.openshift.io/allowed=management, then recreate the pods.'
  ),
  (
    'cpu-limit', 'both CPU limit and request', 'a container has both a CPU request and a CPU limit',
    'Drop the CPU limit, or recreate the pods on OpenShift 4.16 or later, which partitions such pods.'
  ),
  (
    'qos', 'will change the pod QoS class', 'dropping the CPU request would have changed the QoS class',
    'Give the containers a memory request.'
  )
),
skipped AS (
  SELECT
    workload_kind AS kind, namespace, workload_name AS name, key, cause, remedy, min(warning) AS warning,
    list(ref('Pod', namespace, pod.name) ORDER BY pod.name) AS related
  FROM partitioning_pods AS pod
  JOIN causes ON contains(warning, fragment)
  GROUP BY workload_kind, namespace, workload_name, key, cause, remedy
)
SELECT
  kind, namespace, name, key, severity, related, remedy,
  format(
    '{} {} runs {} outside the reserved CPUs, because {}.',
    kind, qualified(namespace, name), counted(len(related), 'pod'), cause
  ) AS message,
  {warning: warning} AS evidence
FROM skipped
JOIN partitioning_workloads USING (kind, namespace, name)
CROSS JOIN partitioning_mode
WHERE is_on AND role <> 'exempt' AND (expects_allowed OR key <> 'namespace');
