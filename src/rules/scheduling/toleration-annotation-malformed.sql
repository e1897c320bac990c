/*
id: toleration-annotation-malformed
title: The tolerations in a namespace annotation cannot be parsed
area: scheduling
severity: critical
needs: [Namespace]
suspects: scheduling_scope WHERE has_tolerations
explains: [replicas-short]
why: Admission reads the annotation for each new pod, and refuses the pod unless it is a JSON array of tolerations.
remedy: Write the annotation as a JSON array of tolerations, or remove it.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/podtolerationrestriction/admission.go
*/
SELECT
  'Namespace' AS kind,
  NULL AS namespace,
  namespace AS name,
  setting AS key,
  if(restricts_tolerations, 'critical', 'warning') AS severity,
  concat(
    'The annotation ', annotation, ' of namespace ', namespace, ' is not a JSON array of tolerations, ',
    'so every new pod there is refused',
    if(restricts_tolerations, '.', ' if the PodTolerationRestriction plugin is on.')
  ) AS message,
  workloads AS related,
  {annotation: annotation, value: excerpt(text)} AS evidence
FROM namespace_tolerations
LEFT JOIN (
  SELECT namespace, list(ref(kind, namespace, name) ORDER BY kind, name) AS workloads FROM pod_makers GROUP BY namespace
) USING (namespace)
CROSS JOIN admission_plugins
WHERE is_malformed;
