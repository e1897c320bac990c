/*
title: A CRD is stored but its names were not accepted
severity: critical
needs: [CustomResourceDefinition]
parameters:
  install_minutes: 5
subject: CustomResourceDefinition/$name
message: CRD {{name}} is not established, so its resource is not served{{quote (or message reason)}}
why: >-
  The API server serves a CRD only once it is established, which needs its kind, plural and short names to be free
  within its group. Until then every request for the resource fails. An established CRD whose new names clash keeps its
  old ones.
remedy: >-
  Find the other CRD of the group that holds the name, and rename or remove one of the two. Deleting an established CRD
  deletes all its custom resources.
variants:
  old-names:
    severity: warning
    message: CRD {{name}} is served under its old names{{quote (or message reason)}}
commands: ["oc get crd -o custom-columns=NAME:.metadata.name,KIND:.spec.names.kind,SHORT:.spec.names.shortNames"]
evidence: [reason, message]
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/controller/status/naming_controller.go
*/
WITH refused AS (
  SELECT
    object_id, name, source_path, min(since) AS since,
    if(bool_or(type = 'Established'), NULL, 'old-names') AS variant,
    -- NamesAccepted names the clash, where Established only points to it.
    arg_max({reason: reason, message: message}, type) AS cause
  FROM conditions
  WHERE kind = 'CustomResourceDefinition' AND type IN ('Established', 'NamesAccepted') AND status = 'False'
  GROUP BY object_id, name, source_path
)
SELECT name, cause.reason, cause.message, variant, since, known_captured_at, source_path
FROM refused
JOIN capture_times USING (object_id)
-- Every new CRD passes through `Installing`, for a few seconds.
WHERE cause.reason IS DISTINCT FROM 'Installing' OR NOT is_recent(since, known_captured_at, $install_minutes);
