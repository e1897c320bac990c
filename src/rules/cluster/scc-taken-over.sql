/*
id: scc-taken-over
title: A platform pod runs under a custom SCC
area: cluster
severity: warning
needs: [Pod, ClusterOperator]
parameters:
  stock_sccs: '(anyuid|hostaccess|hostmount-anyuid|hostnetwork|nonroot|privileged|restricted)(-v\d)?'
  operator_sccs: insights-runtime-extractor-scc|machine-api-termination-handler|nested-container|node-exporter
explains: [crash-loop, replicas-short]
suspects: pods WHERE NOT regexp_full_match(annotations['openshift.io/scc'], $stock_sccs || '|' || $operator_sccs)
why: >-
  Admission gives a pod the first SecurityContextConstraints that its service account may use, by priority and then by
  strictness. Many platform accounts may use them all, so a custom one can capture their pods, and give them a user id
  or a read-only root that they cannot work with.
remedy: Remove the custom SCC's priority, or narrow who may use it. Then delete the pods to have them admitted again.
*/
-- Operators from a catalog also use `openshift-` namespaces, with SCCs of their own, so the prefix alone is not enough.
WITH admitted AS (
  SELECT object_id, namespace, name, annotations['openshift.io/scc'] AS scc
  FROM pods
  SEMI JOIN operator_namespaces USING (namespace)
  WHERE starts_with(namespace, 'openshift-') AND NOT is_finished
    AND scc IS DISTINCT FROM annotations['openshift.io/required-scc']
    AND NOT regexp_full_match(scc, $stock_sccs || '|' || $operator_sccs)
),
captured AS (
  SELECT
    scc,
    list(ref('Pod', admitted.namespace, name) ORDER BY admitted.namespace, name) AS pods,
    list_sort(list(DISTINCT ref(workload_kind, admitted.namespace, workload_name))) AS workloads
  FROM admitted
  JOIN pod_owners USING (object_id)
  GROUP BY scc
)
SELECT
  'SecurityContextConstraints' AS kind,
  NULL AS namespace,
  scc AS name,
  format(
    'The custom SCC {} admitted {} of {}.',
    scc, counted(len(pods), 'platform pod'), abridged([qualified(each.namespace, each.name) FOR each IN workloads])
  ) AS message,
  pods AS related,
  workloads AS affects,
  ['oc describe ' || oc_target('scc', NULL, scc)] AS commands
FROM captured;
