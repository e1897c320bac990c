/*
id: node-selector-default-inferred
title: The cluster seems to have a default node selector
area: scheduling
severity: info
needs: [Pod, Namespace, [ReplicaSet, DaemonSet, StatefulSet, Job]]
applies:
  when: SELECT default_selector IS NULL FROM admission_plugins
  otherwise: The default node selector is known, so none has to be inferred.
why: >-
  A cluster default is set in a file on the control plane hosts, which no dump holds. Pairs that all recent pods of
  namespaces without an annotation carry, and that their templates lack, most likely come from it. The other node
  selector rules take them for the default.
remedy: To be sure, give the API server's admission configuration with --admission-config.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/podnodeselector/admission.go
*/
WITH grouped AS (
  SELECT origin, pairs, list(namespace ORDER BY namespace) AS homes
  FROM namespace_selectors
  WHERE source = 'inferred'
  GROUP BY ALL
)
SELECT
  origin.kind,
  NULL AS namespace,
  origin.name,
  concat(
    'The default node selector ', array_to_string(pairs, ','), ' is inferred from pods that carry it though their ',
    'templates do not. It would apply to ', abridged(homes), '.'
  ) AS message,
  {selector: pairs, namespaces: homes[:20]} AS evidence
FROM grouped;
