/*
title: A platform pod runs under a custom SCC
severity: warning
needs: [Pod, ClusterOperator]
parameters:
  stock_sccs: '(anyuid|hostaccess|hostmount-anyuid|hostnetwork|nonroot|privileged|restricted)(-v\d)?'
  operator_sccs: insights-runtime-extractor-scc|machine-api-termination-handler|nested-container|node-exporter
explains: [symptoms]
subject: SecurityContextConstraints/$scc
message: >-
  The custom SCC {{scc}} admitted {{count rows "platform pod"}} of {{nameOf all.workload}}.
  {{#if priority}}Its priority of {{priority}} puts it before the default ones.{{/if}}
  {{#if is_read_only}}It makes their root file system read-only.{{/if}}
why: >-
  Admission gives a pod the first SecurityContextConstraints that its service account may use, by priority and then by
  strictness. Many platform accounts may use them all, so a custom one can capture their pods, and give them a user id
  or a read-only root that they cannot work with.
remedy: >-
  Remove the custom SCC's priority, and any group such as system:authenticated from those who may use it. Pin the
  workloads that need it with the annotation openshift.io/required-scc on their pod templates (from OpenShift 4.14). If
  it has no priority, it wins by being stricter than the default that these pods expect, and must be loosened or deleted.
  Then delete the platform pods, one at a time, to have them admitted again.
commands:
  - "{{#if priority}}oc patch scc/{{scc}} --type=merge -p '{\"priority\":null}'{{else}}oc edit scc/{{scc}}{{/if}}"
  - oc delete pod/{{pod}} -n {{namespace}}
related: [pod]
affects: [$workload]
evidence: []
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/security-context-constraints-requiring.adoc
*/
WITH settings AS (
  SELECT
    name, try_cast(body->>'priority' AS INTEGER) AS priority, (body->>'readOnlyRootFilesystem') = 'true' AS is_read_only
  FROM objects
  WHERE kind = 'SecurityContextConstraints'
)
SELECT
  annotations['openshift.io/scc'] AS scc, namespace, pod, ref(workload_kind, namespace, workload_name) AS workload,
  priority, is_read_only
FROM pods
JOIN pod_owners USING (object_id, namespace)
-- Operators from a catalog also use `openshift-` namespaces, with SCCs of their own, so the prefix alone is not enough.
SEMI JOIN operator_namespaces USING (namespace)
LEFT JOIN settings ON settings.name = annotations['openshift.io/scc']
WHERE starts_with(namespace, 'openshift-') AND NOT is_finished
  AND scc IS DISTINCT FROM annotations['openshift.io/required-scc']
  AND NOT regexp_full_match(scc, $stock_sccs || '|' || $operator_sccs)
ORDER BY namespace, pod;
