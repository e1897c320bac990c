/*
id: node-selector-malformed
title: A node selector for a namespace cannot be parsed
area: scheduling
severity: critical
needs: [Namespace]
gaps: default_selector_gaps
suspects: scheduling_scope WHERE has_selectors
explains: [replicas-short]
why: >-
  The API server may store any text as a namespace's node selector, but admission reads only key=value pairs with
  commas between them. With a set-based expression, a != or a bare key, it refuses every new pod in the namespace.
remedy: Write the selector as key=value pairs with commas between them, or leave it empty.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/podnodeselector/admission.go
*/
WITH faults AS (
  SELECT namespace, origin, '' AS key, origin_text, selector_text AS text FROM namespace_selectors WHERE is_malformed
  UNION ALL
  SELECT namespace, ref('Namespace', NULL, namespace), 'whitelist', 'the whitelist for ' || namespace, whitelist_text
  FROM namespace_selectors
  WHERE is_whitelist_malformed
),
grouped AS (
  SELECT
    origin, key, origin_text, text, list_sort(list(DISTINCT namespace)) AS homes,
    list(ref(kind, namespace, name) ORDER BY namespace, kind, name) FILTER (name IS NOT NULL) AS workloads
  FROM faults
  LEFT JOIN pod_makers USING (namespace)
  GROUP BY ALL
)
SELECT
  origin.kind,
  NULL AS namespace,
  origin.name,
  key,
  if(selects_nodes, 'critical', 'warning') AS severity,
  concat(
    'Admission cannot parse "', excerpt(text), '" in ', origin_text,
    ', so it refuses every new pod in ', abridged(homes),
    if(selects_nodes, '.', ' if the PodNodeSelector plugin is on.')
  ) AS message,
  workloads AS related,
  {selector: text} AS evidence
FROM grouped
CROSS JOIN admission_plugins;
