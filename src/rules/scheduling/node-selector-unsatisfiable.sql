/*
id: node-selector-unsatisfiable
title: No node matches the node selector that a namespace gives its pods
area: scheduling
severity: warning
needs: [Namespace, Node]
gaps: default_selector_gaps
suspects: scheduling_scope WHERE has_selectors
why: >-
  Admission adds the selector to every new pod without asking whether such a node exists. Each of those pods stays
  Pending, and the running ones are not replaced when they end.
remedy: Label the intended nodes, or correct the selector and then delete the Pending pods.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/podnodeselector/admission.go
*/
WITH grouped AS (
  SELECT
    origin, origin_text, source, pairs, len(excluded_nodes) AS node_count,
    list(namespace ORDER BY namespace) AS homes, flatten(list(waiting ORDER BY namespace)) AS waiting
  FROM selector_reach
  WHERE matching_nodes = 0 AND collected('', 'Node', NULL)
  GROUP BY ALL
)
SELECT
  origin.kind,
  NULL AS namespace,
  origin.name,
  CASE WHEN len(waiting) > 0 THEN 'critical' WHEN selects_nodes IS NULL THEN 'info' END AS severity,
  concat(
    'None of ', counted(node_count, 'node'), ' has ', array_to_string(pairs, ','), ', which ', origin_text,
    ' gives to new pods', if(source = 'annotation', '', ' in ' || abridged(homes)),
    CASE
      WHEN len(waiting) > 0 THEN concat('; it holds up ', counted(len(waiting), 'Pending pod'))
      WHEN selects_nodes IS NULL THEN ' if the PodNodeSelector plugin is on'
    END,
    '.'
  ) AS message,
  waiting AS related,
  {selector: pairs, source: source, namespaces: homes[:20]} AS evidence,
  ['oc get nodes --show-labels'] AS commands
FROM grouped
CROSS JOIN admission_plugins;
