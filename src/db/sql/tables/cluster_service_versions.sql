/** A ClusterServiceVersion (CSV) that OLM installed. The copies it puts in watched namespaces are left out. */
CREATE TABLE cluster_service_versions AS
WITH parsed AS (
  SELECT * EXCLUDE (body), from_json(body, '{
    "metadata": {"labels": "MAP(VARCHAR, VARCHAR)", "annotations": "MAP(VARCHAR, VARCHAR)"},
    "spec": {
      "version": "VARCHAR", "replaces": "VARCHAR",
      "customresourcedefinitions": {"owned": [{"name": "VARCHAR", "kind": "VARCHAR"}]},
      "install": {"spec": {"deployments": [{"name": "VARCHAR", "spec": {"template": "JSON"}}]}}
    },
    "status": {
      "phase": "VARCHAR", "reason": "VARCHAR", "message": "VARCHAR", "lastTransitionTime": "TIMESTAMP",
      "conditions": [{"phase": "VARCHAR", "lastTransitionTime": "TIMESTAMP"}]
    }
  }') AS csv
  FROM objects
  WHERE kind = 'ClusterServiceVersion' AND api_group = 'operators.coreos.com'
),
originals AS (
  SELECT
    *,
    try(from_json(csv.metadata.annotations['operatorframework.io/properties'], '{
      "properties": [{"type": "VARCHAR", "value": {"packageName": "VARCHAR"}}]
    }')).properties AS properties,
    list_max([each.lastTransitionTime FOR each IN csv.status.conditions IF each.phase = 'Succeeded']) AS succeeded_at
  FROM parsed
  WHERE csv.metadata.labels['olm.copiedFrom'] IS NULL
    AND csv.status.reason IS DISTINCT FROM 'Copied'
    AND coalesce(csv.metadata.annotations['olm.operatorNamespace'] = namespace, true)
)
SELECT
  object_id,                                     -- Its row in `objects`
  namespace,                                     -- Its namespace
  name,                                          -- Its name
  csv.metadata.annotations,                      -- NULL when it has none
  coalesce(
    [each.value.packageName FOR each IN properties IF each.type = 'olm.package'][1],
    regexp_replace(name, '\.v?\d.*', '')
  ) AS package,                                  -- The package it is a version of
  csv.spec.version,                              -- Such as `4.10.0`
  nullif(csv.spec.replaces, name) AS replaces,   -- The CSV it upgrades, which may be gone
  list_sort(list_distinct(coalesce(
    [each.name FOR each IN csv.spec.customresourcedefinitions.owned], []
  ))) AS owned_crds,                             -- Names of the CRDs it owns, without those it only requires
  [each.kind FOR each IN csv.spec.customresourcedefinitions.owned] AS owned_kinds, -- The kinds they define
  csv.spec.install.spec.deployments,             -- The `name` and `spec.template` of each Deployment it installs
  csv.status.phase,                              -- Such as `Succeeded`, `Failed` or `Replacing`
  csv.status.reason,                             -- Why, in one word
  csv.status.message,                            -- Why, in full
  CASE WHEN csv.status.phase <> 'Succeeded' THEN coalesce(
    list_min([
      each.lastTransitionTime FOR each IN csv.status.conditions
      IF each.lastTransitionTime > coalesce(succeeded_at, '-infinity')
    ]),
    csv.status.lastTransitionTime,
    created_at
  ) END AS unsettled_since,                      -- Since when it has not been `Succeeded`, however often OLM retried
  created_at,                                    -- When it was created
  deleted_at,                                    -- Set while it is terminating
  source_path                                    -- The file it came from
FROM originals;
