/** A PersistentVolumeClaim. */
CREATE TABLE pvcs AS
WITH parsed AS (
  SELECT * EXCLUDE (body), from_json(body, '{
    "metadata": {"annotations": "MAP(VARCHAR, VARCHAR)"},
    "spec": {
      "volumeName": "VARCHAR", "storageClassName": "VARCHAR", "accessModes": ["VARCHAR"], "volumeMode": "VARCHAR",
      "resources": {"requests": {"storage": "VARCHAR"}}
    },
    "status": {"phase": "VARCHAR"}
  }') AS claim
  FROM objects
  WHERE kind = 'PersistentVolumeClaim' AND api_group = ''
)
SELECT
  object_id,                                          -- Its row in `objects`
  namespace,                                          -- Its namespace
  name,                                               -- Its name
  uid,                                                -- `metadata.uid`
  claim.metadata.annotations,                         -- NULL when it has none
  owner_uid,                                          -- Its controller: the pod, for a generic ephemeral claim
  claim.status.phase,                                 -- `Pending`, `Bound` or `Lost`
  nullif(claim.spec.volumeName, '') AS pv,            -- The PersistentVolume it names
  coalesce(
    claim.metadata.annotations['volume.beta.kubernetes.io/storage-class'], claim.spec.storageClassName
  ) AS storage_class,                                 -- Empty or NULL when it has none
  claim.spec.accessModes AS access_modes,             -- `spec.accessModes`
  coalesce(claim.spec.volumeMode, 'Filesystem') AS volume_mode,                -- `Filesystem` or `Block`
  quantity_units(claim.spec.resources.requests.storage) AS requested_bytes,    -- The size it asks for
  created_at,                                         -- When it was created
  deleted_at,                                         -- Set while it is terminating
  source_path                                         -- The file it came from
FROM parsed;
