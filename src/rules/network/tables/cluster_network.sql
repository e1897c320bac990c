-- One row is the cluster's Network configuration, if the input holds it.
CREATE TABLE cluster_network AS
SELECT
  coalesce(body->>'$.status.networkType', body->>'$.spec.networkType') AS plugin,
  try_cast(body->>'$.status.clusterNetworkMTU' AS INTEGER) AS pod_mtu,
  from_json(
    coalesce(body->'$.status.clusterNetwork', body->'$.spec.clusterNetwork'),
    '[{"cidr": "VARCHAR", "hostPrefix": "INTEGER"}]'
  ) AS pod_ranges,
  from_json(coalesce(body->'$.status.serviceNetwork', body->'$.spec.serviceNetwork'), '["VARCHAR"]') AS service_ranges
FROM objects
WHERE kind = 'Network' AND api_group = 'config.openshift.io' AND name = 'cluster';
