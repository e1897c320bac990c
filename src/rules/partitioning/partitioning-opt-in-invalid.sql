/*
id: partitioning-opt-in-invalid
title: A pod template has a malformed workload annotation
area: partitioning
severity: critical
needs: [[Deployment, DaemonSet, StatefulSet, CronJob, Job]]
applies:
  when: distribution <> 'kubernetes'
  otherwise: Only OpenShift and MicroShift have workload partitioning.
explains: [replicas-short]
why: >-
  OpenShift refuses a pod that names several workload types or an empty one, on any cluster. With partitioning on it
  also refuses any value but a JSON object whose only key, effect, is PreferredDuringScheduling. MicroShift checks
  neither.
remedy: >-
  Keep one annotation of this family in the pod template,
  target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'.
references:
  - https://github.com/openshift/kubernetes/tree/master/openshift-kube-apiserver/admission/autoscaling
*/
WITH parsed AS (
  SELECT *, try_cast(opt_in AS JSON) AS value FROM partitioning_workloads WHERE len(types) > 0
),
judged AS (
  SELECT
    *,
    CASE
      WHEN len(types) > 1 THEN format('names {} workload types ({})', len(types), abridged(types))
      WHEN has_unclear_type THEN 'names an empty workload type'
      WHEN json_type(value) IS DISTINCT FROM 'OBJECT' THEN 'has an opt-in that is not a JSON object'
      WHEN len(json_keys(value)) > 1 THEN 'has an opt-in with keys other than effect'
      WHEN (value->>'effect') IS DISTINCT FROM 'PreferredDuringScheduling'
        THEN 'has an opt-in whose effect is not PreferredDuringScheduling'
    END AS fault,
    -- Admission reads the value only once the namespace has passed.
    has_admission AND (has_unclear_type OR (is_on AND (allowed_types IS NOT NULL OR NOT has_namespace))) AS is_refused
  FROM parsed
  CROSS JOIN partitioning_mode
)
SELECT
  kind, namespace, name,
  CASE WHEN is_refused AND wants_pods THEN 'critical' WHEN has_admission THEN severity ELSE 'info' END AS severity,
  format(
    'The pod template of {} {} {}, so {}.', kind, qualified(namespace, name), fault,
    if(is_refused, 'admission refuses its new pods', 'OpenShift would refuse its pods once it partitions them')
  ) AS message,
  {types: types, value: opt_in, refusal: refusal} AS evidence
FROM judged
LEFT JOIN partitioning_refusals USING (kind, namespace, name)
WHERE fault IS NOT NULL;
