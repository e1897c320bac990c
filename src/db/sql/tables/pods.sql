/** A pod. */
CREATE TABLE pods AS
WITH parsed AS (
  SELECT * EXCLUDE (body), from_json(body, '{
    "metadata": {"labels": "MAP(VARCHAR, VARCHAR)", "annotations": "MAP(VARCHAR, VARCHAR)"},
    "spec": {
      "nodeName": "VARCHAR", "nodeSelector": "MAP(VARCHAR, VARCHAR)", "serviceAccountName": "VARCHAR",
      "securityContext": {"seLinuxOptions": "JSON", "seLinuxChangePolicy": "VARCHAR"}
    },
    "status": {
      "phase": "VARCHAR", "reason": "VARCHAR", "message": "VARCHAR",
      "conditions": [{"type": "VARCHAR", "status": "VARCHAR"}]
    }
  }') AS pod
  FROM objects
  WHERE kind = 'Pod' AND api_group = ''
)
SELECT
  object_id,                                                  -- Its row in `objects`
  namespace,                                                  -- Its namespace
  name,                                                       -- Its name
  uid,                                                        -- `metadata.uid`
  pod.metadata.labels,                                        -- NULL when it has none
  pod.metadata.annotations,                                   -- NULL when it has none
  owner_kind,                                                 -- The kind of its direct owner; see also `pod_owners`
  owner_name,                                                 -- That owner's name
  nullif(pod.spec.nodeName, '') AS node,                      -- NULL while unscheduled
  pod.spec.nodeSelector AS node_selector,                     -- `spec.nodeSelector`
  pod.spec.serviceAccountName AS service_account,             -- `spec.serviceAccountName`
  pod.spec.securityContext.seLinuxOptions AS selinux_options, -- The pod-level options, as written
  pod.spec.securityContext.seLinuxChangePolicy AS selinux_change_policy, -- NULL when unset
  pod.status.phase,                                           -- `status.phase`, such as `Pending`
  pod.status.reason,                                          -- `status.reason`, such as `Evicted`
  pod.status.message,                                         -- `status.message`
  coalesce(pod.status.phase IN ('Succeeded', 'Failed'), false) AS is_finished, -- It has succeeded or failed
  coalesce(list_contains(pod.status.conditions, {type: 'Ready', status: 'True'}), false)
    AS is_ready,                                              -- Its `Ready` condition is `True`
  coalesce(pod.metadata.annotations['kubernetes.io/config.source'] <> 'api', false)
    AS is_static,                                             -- It mirrors a static pod
  created_at,                                                 -- When it was created
  deleted_at,                                                 -- Set while it is terminating
  source_path                                                 -- The file it came from
FROM parsed;
