/*
id: node-selector-conflict
title: A pod template contradicts the node selector of its namespace
area: scheduling
severity: critical
needs: [Namespace, [Deployment, DaemonSet, StatefulSet, ReplicaSet, Job, CronJob]]
gaps: default_selector_gaps
suspects: scheduling_scope WHERE has_selectors
explains: [replicas-short]
why: >-
  Admission refuses a pod that gives a label another value than the namespace's selector does. The pod never exists,
  so nothing is Pending; the only sign is a FailedCreate event on its owner.
remedy: Change the template's node selector or the namespace's, so that they agree.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/podnodeselector/admission.go
*/
SELECT
  maker.kind,
  maker.namespace,
  maker.name,
  refusal_severity(selects_nodes, maker) AS severity,
  concat(
    maker.kind, ' ', qualified(maker.namespace, maker.name), ' selects ', array_to_string(refused_pairs, ','), ' and ',
    origin_text, ' selects ', array_to_string(home.pairs, ','), ', so its new pods are refused',
    if(selects_nodes OR refusal IS NOT NULL, '.', ' if the PodNodeSelector plugin is on.')
  ) AS message,
  [origin] AS related,
  {template_pairs: refused_pairs, namespace_selector: home.pairs, source: source, recorded: refusal} AS evidence
FROM pod_makers AS maker
JOIN node_selector_admission USING (object_id)
JOIN namespace_selectors AS home ON home.namespace = maker.namespace
CROSS JOIN admission_plugins
WHERE outcome = 'conflict';
