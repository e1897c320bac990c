/*
id: crd-rejected
title: The API server refused to create or update a CRD
area: crd
severity: warning
needs: [[Event, InstallPlan]]
suspects:
  - events WHERE contains(message, 'CustomResourceDefinition') OR contains(message, 'data loss')
  - conditions WHERE contains(message, 'CustomResourceDefinition') OR contains(message, 'data loss')
explains: [operator-install-failed]
why: >-
  A refused CRD is not in the dump, or is there in its old form. What remains is the error, in the Events and
  conditions of whatever tried to apply it. That install or upgrade cannot finish until the manifest changes.
remedy: >-
  Install a release whose CRD suits this cluster. To see every fault in a manifest and the edit that mends it, pass the
  manifest to gatherlens beside the dump.
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apis/apiextensions/validation/validation.go
*/
-- OLM keeps a failed InstallPlan, with its error, after a later plan has installed the same CRD.
WITH installed AS (
  SELECT created_at AS planned_at, unnest(body->>'$.status.plan[*].resource.name') AS crd
  FROM objects
  WHERE kind = 'InstallPlan' AND (body->>'$.status.phase') = 'Complete'
),
said AS (
  SELECT
    object_kind AS kind, object_namespace AS namespace, object_name AS name, message, last_at AS said_at, source_path
  FROM events
  UNION ALL
  SELECT kind, namespace, name, message, since, source_path FROM conditions
),
-- One row is an error that names a CRD: the server's, or OLM's about a removed API or a dropped stored version.
traces AS (
  SELECT *, unnest(list_concat(
    regexp_extract_all(message, 'CustomResourceDefinition[\w.]* \\*"([\w.-]+)\\*" is invalid', 1),
    regexp_extract_all(message, '(?:not found installing CustomResourceDefinition|data loss updating) "?([\w.-]+)', 1)
  )) AS crd
  FROM said
),
refusals AS (
  SELECT
    crd,
    max({said_at: coalesce(said_at, '-infinity'), message: message, source_path: source_path}) AS latest,
    min(said_at) AS since,
    max(said_at) AS last_at,
    list_sort(list(DISTINCT ref(kind, namespace, name)) FILTER (kind IS NOT NULL AND name IS NOT NULL)) AS related
  FROM traces
  ANTI JOIN installed ON installed.crd = traces.crd AND planned_at > said_at
  GROUP BY crd
),
live AS (
  SELECT name, created_at FROM objects WHERE kind = 'CustomResourceDefinition' AND uid IS NOT NULL
)
SELECT
  'CustomResourceDefinition' AS kind,
  NULL AS namespace,
  crd AS name,
  concat(
    if(live.name IS NULL, 'CRD ', 'An update of CRD '), crd, ' was refused',
    ' for ' || related[1].kind || ' ' || qualified(related[1].namespace, related[1].name),
    ': ', left(latest.message, 600)
  ) AS message,
  related,
  {error: left(latest.message, 2000), last_at: last_at} AS evidence,
  since,
  latest.source_path
FROM refusals
LEFT JOIN live ON live.name = crd
-- A CRD that was created after the last refusal has been mended.
WHERE (live.created_at > last_at) IS NOT TRUE;
