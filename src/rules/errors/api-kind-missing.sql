/*
title: A component needs a kind that the API server does not serve
severity: warning
needs: [[ClusterOperator, Pod]]
gaps: failure_report_gaps
match:
  name: common-kind
  in: {log: openshift-*/*}
  pattern: 'no matches for kind (?P<missing>\S+)'
explains: [symptoms]
symptom_of: [$affects]
caused_by: [api-service-down]
group_by: [missing, api]
related: [$reporter]
message: >-
  The API server does not serve {{missing}} {{#if api}}in {{api}}{{/if}}:
  {{#if crd}}CustomResourceDefinition {{crd}} exists, but not with that version
  {{else}}its CustomResourceDefinition is missing, or this release has removed that version{{/if}}. {{> reported-by}}
why: A controller cannot start its watches, or apply its manifests, until every kind that it uses is served.
remedy: >-
  If a CRD defines the kind, install it again, or the operator that brings it, in a release that has that version. If the
  platform has removed the version, update {{subject}} to a release that uses the current one.
commands: ["oc api-resources --api-group={{api_group}}"]
evidence: [reported_by: reporter, message]
references:
  - https://kubernetes.io/docs/reference/using-api/deprecation-guide/
*/
WITH parsed AS (
  SELECT
    *,
    first_group(message, '(?:no matches for kind \\*"|requested resource \(\w+ |apiextensions\.k8s\.io \\*")([\w.-]+)') AS missing,
    first_group(message, 'no matches for kind \S+ in (?:versions?|group) [\[\\]*"([\w./-]+)') AS api,
    coalesce(split_part(api, '/', 1), first_group(missing, '\.(.+)')) AS api_group
  FROM reported_errors
  WHERE error = 'no-kind' AND missing IS NOT NULL
)
SELECT parsed.*, crds.name AS crd
FROM parsed
LEFT JOIN crds ON (resource_group, resource_kind) = (api_group, missing) OR crds.name = missing
-- It may have been installed since.
WHERE crd IS NULL OR (contains(api, '/') AND NOT list_contains(versions, split_part(api, '/', 2)))
ORDER BY position;
