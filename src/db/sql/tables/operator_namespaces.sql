-- One row is a namespace that a cluster operator calls its own. All of them read the two configuration namespaces.
CREATE TABLE operator_namespaces AS
WITH named AS (
  SELECT
    name AS operator,
    unnest(from_json(body->'$.status.relatedObjects', '[{"resource": "VARCHAR", "name": "VARCHAR"}]')) AS related
  FROM objects
  WHERE kind = 'ClusterOperator' AND api_group = 'config.openshift.io'
)
SELECT DISTINCT operator, related.name AS namespace
FROM named
WHERE related.resource = 'namespaces' AND related.name NOT IN ('openshift-config', 'openshift-config-managed');
