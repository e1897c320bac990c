/*
id: partitioning-namespace-not-allowed
title: A workload opts in to the reserved CPUs in a namespace that does not allow it
area: partitioning
severity: warning
needs: [[Deployment, DaemonSet, StatefulSet, CronJob, Job], Namespace]
applies:
  when: SELECT has_admission FROM partitioning_mode
  otherwise: Only OpenShift enforces the namespace annotation.
gaps: partitioning_namespace_gaps
explains: [replicas-short]
why: >-
  An opt-in counts only where the namespace annotation workload.openshift.io/allowed lists its type. If the annotation
  lists other types, the pod is refused. If it is absent, the pod is left unpartitioned, or before 4.14 refused.
remedy: >-
  List the type in the namespace annotation, with no spaces round the commas, then recreate the pods. If the workload
  does not belong on the reserved CPUs, remove its opt-in instead.
references:
  - https://github.com/openshift/kubernetes/tree/master/openshift-kube-apiserver/admission/autoscaling
*/
WITH unlisted AS (
  SELECT *, is_on AND (allowed_types IS NOT NULL OR refuses_unannotated_namespaces) AS is_refused
  FROM partitioning_workloads
  CROSS JOIN partitioning_mode
  -- Admission does not trim the entries.
  WHERE len(types) = 1 AND NOT has_unclear_type AND has_namespace
    AND list_contains(string_split(allowed_types, ','), types[1]) IS NOT TRUE
)
SELECT
  kind, namespace, name,
  if(is_refused AND wants_pods, 'critical', severity) AS severity,
  format(
    '{} {} opts in to the workload type {}, but its namespace {}, so {}.', kind, qualified(namespace, name), types[1],
    coalesce('allows only "' || allowed_types || '"', 'has no workload.openshift.io/allowed annotation'),
    CASE
      WHEN is_refused THEN 'admission refuses its new pods'
      WHEN is_on THEN 'its pods are left unpartitioned'
      ELSE 'the opt-in would fail with workload partitioning on'
    END
  ) AS message,
  [ref('Namespace', NULL, namespace)] AS related,
  {allowed: allowed_types, refusal: refusal} AS evidence,
  [format(
    'oc annotate --overwrite {} {}', oc_target('Namespace', NULL, namespace),
    shell_word('workload.openshift.io/allowed=' || concat_ws(',', nullif(allowed_types, ''), types[1]))
  )] AS commands
FROM unlisted
LEFT JOIN partitioning_refusals USING (kind, namespace, name)
WHERE is_refused OR (expects_allowed AND (is_on OR role = 'platform'));
