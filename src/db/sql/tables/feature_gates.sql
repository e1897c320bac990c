/** An OpenShift feature gate that is on in the cluster's current version. */
CREATE VIEW feature_gates AS
WITH versions AS (
  SELECT unnest(from_json(body->'$.status.featureGates', '[{
    "version": "VARCHAR", "enabled": [{"name": "VARCHAR"}]
  }]')) AS gates
  FROM objects
  WHERE kind = 'FeatureGate' AND api_group = 'config.openshift.io'
)
SELECT
  unnest(gates.enabled).name AS name -- The gate's name
FROM versions
CROSS JOIN cluster
WHERE coalesce(gates.version = cluster.version, true);
