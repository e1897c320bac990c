/** A Node. */
CREATE TABLE nodes AS
WITH parsed AS (
  SELECT * EXCLUDE (body), from_json(body, '{
    "metadata": {"labels": "MAP(VARCHAR, VARCHAR)", "annotations": "MAP(VARCHAR, VARCHAR)"},
    "spec": {"unschedulable": "BOOLEAN", "taints": [{"key": "VARCHAR", "value": "VARCHAR", "effect": "VARCHAR"}]},
    "status": {
      "capacity": "MAP(VARCHAR, VARCHAR)", "allocatable": "MAP(VARCHAR, VARCHAR)",
      "addresses": [{"address": "VARCHAR"}],
      "conditions": [{"type": "VARCHAR", "status": "VARCHAR", "lastHeartbeatTime": "TIMESTAMP"}],
      "nodeInfo": {"kubeletVersion": "VARCHAR", "osImage": "VARCHAR"}
    }
  }') AS node
  FROM objects
  WHERE kind = 'Node' AND api_group = ''
),
probed AS (
  SELECT *, [each FOR each IN node.status.conditions IF each.type = 'Ready'][1] AS readiness FROM parsed
)
SELECT
  object_id,                                              -- Its row in `objects`
  name,                                                   -- Its name
  node.metadata.labels,                                   -- NULL when it has none
  node.metadata.annotations,                              -- NULL when it has none
  list_sort(coalesce([
    split_part(key, '/', 2) FOR key IN map_keys(node.metadata.labels)
    IF starts_with(key, 'node-role.kubernetes.io/')
  ], [])) AS roles,                                       -- From its role labels
  list_has_any(roles, ['master', 'control-plane']) AS is_control_plane, -- It has either name for that role
  readiness.status = 'True' AS is_ready,                  -- NULL when it has no `Ready` condition
  readiness.lastHeartbeatTime AS heartbeat_at,            -- When kubelet last wrote that condition
  coalesce(node.spec.unschedulable, false) AS is_cordoned, -- `spec.unschedulable`
  node.spec.taints,                                       -- `spec.taints`
  node.status.capacity,                                   -- Quantities by resource, as written
  node.status.allocatable,                                -- Quantities by resource, as written
  coalesce([each.address FOR each IN node.status.addresses], []) AS addresses, -- Its IP addresses and host names
  nullif(node.status.nodeInfo.kubeletVersion, '') AS kubelet_version, -- Such as `v1.31.1`
  node.status.nodeInfo.osImage AS os_image,               -- Its operating system
  created_at,                                             -- When it joined
  source_path                                             -- The file it came from
FROM probed;
