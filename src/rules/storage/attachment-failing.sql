/*
id: attachment-failing
title: A volume cannot be attached or detached
area: storage
severity: warning
needs: [VolumeAttachment]
parameters:
  grace_minutes: 5
explains: [mount-failing]
suspects: volume_attachments WHERE coalesce(attach_error, detach_error) IS NOT NULL
why: >-
  A pod cannot start until its volume is attached to its node, and a volume that one node cannot release is usually
  kept from every other. Attachments show this even for namespaces that were not collected.
remedy: >-
  Read the logs of the CSI driver's controller pod, and check the volume in the storage system. Do not remove the
  attachment's finalizer while the volume may still be in use on that node.
*/
WITH failing AS (
  SELECT
    *,
    deleted_at IS NOT NULL AS is_detaching,
    coalesce(deleted_at, created_at) AS since,
    CASE WHEN is_detaching THEN detach_error WHEN NOT is_attached THEN attach_error END AS error
  FROM volume_attachments
  WHERE error IS NOT NULL
)
SELECT
  -- An inline volume has no PersistentVolume.
  if(pv IS NULL, 'VolumeAttachment', 'PersistentVolume') AS kind,
  NULL AS namespace,
  coalesce(pv, failing.name) AS name,
  node AS key,
  concat(
    'Volume ', coalesce(pv, failing.name), ' of claim ' || claim_namespace || '/' || claim_name,
    if(is_detaching, ' cannot be detached from node ', ' cannot be attached to node '), node, quoting(error)
  ) AS message,
  [
    each FOR each IN [ref('Node', NULL, node), ref('PersistentVolumeClaim', claim_namespace, claim_name)]
    IF each.name IS NOT NULL
  ] AS related,
  {attachment: failing.name, driver: driver, node: node} AS evidence,
  ['oc describe ' || oc_target('VolumeAttachment', NULL, failing.name)] AS commands,
  since,
  failing.source_path
FROM failing
LEFT JOIN pvs ON pvs.name = pv
CROSS JOIN cluster
WHERE NOT is_recent(since, captured_at, $grace_minutes);
