/** A CustomResourceDefinition, live or a manifest. */
CREATE TABLE crds AS
WITH parsed AS (
  SELECT * EXCLUDE (body), from_json(body, '{
    "spec": {
      "group": "VARCHAR", "scope": "VARCHAR", "names": {"kind": "VARCHAR", "plural": "VARCHAR"},
      "version": "VARCHAR", "versions": [{"name": "VARCHAR"}]
    },
    "status": {"storedVersions": ["VARCHAR"]}
  }') AS crd
  FROM objects
  WHERE kind = 'CustomResourceDefinition' AND api_group = 'apiextensions.k8s.io'
)
SELECT
  object_id,                                    -- Its row in `objects`
  name,                                         -- `<plural>.<group>`
  api_version,                                  -- `v1` or `v1beta1`: the version of the definition itself
  crd.spec."group" AS resource_group,           -- The API group it defines a kind in
  crd.spec.names.kind AS resource_kind,         -- The kind it defines
  crd.spec.names.plural AS resource_plural,     -- That kind's plural
  crd.spec.scope,                               -- `Namespaced` or `Cluster`
  coalesce([each.name FOR each IN crd.spec.versions], [crd.spec.version]) AS versions, -- The versions it declares
  crd.status.storedVersions AS stored_versions, -- The versions that etcd may hold
  source_path                                   -- The file it came from
FROM parsed;
