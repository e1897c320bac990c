/*
id: node-selector-not-whitelisted
title: A workload's node selector is outside the whitelist of its namespace
area: scheduling
severity: critical
needs: [Namespace, [Deployment, DaemonSet, StatefulSet, ReplicaSet, Job, CronJob]]
applies:
  when: SELECT selects_nodes IS NOT FALSE AND (has_file OR NOT is_openshift_family) FROM admission_plugins
  otherwise: The API server runs without a PodNodeSelector configuration, so it has no whitelists.
gaps: whitelist_gaps
explains: [replicas-short]
why: >-
  The PodNodeSelector configuration can list the pairs that pods of a namespace may select. The list is checked after
  the namespace's or the cluster's selector is merged in, so it can refuse a pod that selects nothing itself.
remedy: >-
  Add the pairs to the namespace's entry in podNodeSelectorPluginConfig and restart the API servers, or stop selecting
  them.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/podnodeselector/admission.go
*/
SELECT
  maker.kind,
  maker.namespace,
  maker.name,
  refusal_severity(true, maker) AS severity,
  concat(
    'New pods of ', maker.kind, ' ', qualified(maker.namespace, maker.name), ' are refused, because ',
    if(has_file, 'they would select ' || array_to_string(refused_pairs, ',') || ', which', 'their node selector'),
    ' is outside the whitelist of the namespace.'
  ) AS message,
  {refused_pairs: refused_pairs, whitelist: whitelist, recorded: refusal} AS evidence
FROM pod_makers AS maker
JOIN node_selector_admission USING (object_id)
JOIN namespace_selectors AS home ON home.namespace = maker.namespace
CROSS JOIN admission_plugins
-- Without the file, only the API server's own words tell of a whitelist.
WHERE if(
  has_file,
  outcome = 'whitelist',
  lacks_pods AND contains(refusal, 'selector labels conflict with its namespace whitelist')
);
