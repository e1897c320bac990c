/*
id: crd-not-established
title: A CRD is stored but its names were not accepted
area: crd
severity: critical
needs: [CustomResourceDefinition]
parameters:
  install_minutes: 5
why: >-
  The API server serves a CRD only once it is established, which needs its kind, plural and short names to be free
  within its group. Until then every request for the resource fails. An established CRD whose new names clash keeps its
  old ones.
remedy: Find the other CRD of the group that holds the name, and rename or remove one of the two.
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/controller/status/naming_controller.go
*/
WITH refused AS (
  SELECT
    kind,
    name,
    source_path,
    bool_or(type = 'Established') AS is_unserved,
    -- NamesAccepted names the clash, where Established only points to it.
    arg_max({reason: reason, message: message}, type) AS cause,
    min(since) AS since
  FROM conditions
  WHERE kind = 'CustomResourceDefinition' AND type IN ('Established', 'NamesAccepted') AND status = 'False'
  GROUP BY ALL
)
SELECT
  kind,
  NULL AS namespace,
  name,
  if(is_unserved, 'critical', 'warning') AS severity,
  concat(
    'CRD ', name,
    if(is_unserved, ' is not established, so its resource is not served', ' is served under its old names'),
    ': ' || coalesce(cause.message, cause.reason), '.'
  ) AS message,
  cause AS evidence,
  ['oc describe ' || oc_target('crd', NULL, name)] AS commands,
  since,
  source_path
FROM refused
CROSS JOIN cluster
-- Every new CRD passes through `Installing`, for a few seconds.
WHERE (cause.reason = 'Installing' AND since > captured_at - to_minutes($install_minutes)) IS NOT TRUE;
