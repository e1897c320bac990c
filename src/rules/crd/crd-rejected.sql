/*
title: The API server refused to create or update a CRD
severity: warning
needs: [[Event, InstallPlan]]
explains: [operator-install-failed]
subject: CustomResourceDefinition/$crd
related: [$reporter]
message: >-
  {{#if is_update}}An update of{{/if}} CRD {{crd}} was refused
  {{#if (and reporter.kind reporter.name)}}for {{reporter}}{{/if}}{{quote message}}
why: >-
  A refused CRD is not in the cluster, or is there in its old form. What remains is the error, in the Events and
  conditions of whatever tried to apply it. That install or upgrade cannot finish until the manifest changes.
remedy: >-
  Install a release whose CRD suits this cluster. The manifest itself, analysed with the cluster's data, shows each
  fault and the edit that fixes it.
evidence: [error, last_at]
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apis/apiextensions/validation/validation.go
*/
-- OLM keeps a failed InstallPlan, with its error, after a later plan has installed the same CRD.
WITH installed AS (
  SELECT created_at AS planned_at, unnest(body->>'$.status.plan[*].resource.name') AS crd
  FROM objects
  WHERE kind = 'InstallPlan' AND (body->>'$.status.phase') = 'Complete'
),
messages AS (
  SELECT object_id, ref(object_kind, object_namespace, object_name) AS reporter, message, first_at, last_at, source_path
  FROM events
  UNION ALL
  SELECT object_id, ref(kind, namespace, name), message, since, since, source_path FROM conditions
),
-- One row is an error that names a CRD: the server's, or OLM's about a removed API or a dropped stored version.
errors AS (
  SELECT *, unnest(list_concat(
    regexp_extract_all(message, 'CustomResourceDefinition[\w.]* \\*"([\w.-]+)\\*" is invalid', 1),
    regexp_extract_all(message, '(?:not found installing CustomResourceDefinition|data loss updating) "?([\w.-]+)', 1)
  )) AS crd
  FROM messages
),
live AS (
  SELECT name, created_at FROM objects WHERE kind = 'CustomResourceDefinition' AND uid IS NOT NULL
)
SELECT
  errors.*, message AS error, first_at AS since, known_captured_at, live.name IS NOT NULL AS is_update
FROM errors
JOIN capture_times USING (object_id)
ANTI JOIN installed ON installed.crd = errors.crd AND planned_at > last_at
LEFT JOIN live ON live.name = errors.crd
-- A CRD that was created after the last refusal has been fixed.
QUALIFY (live.created_at > max(last_at) OVER (PARTITION BY errors.crd)) IS NOT TRUE
ORDER BY last_at DESC, message DESC, source_path DESC, reporter;
