/** A PersistentVolume. */
CREATE TABLE pvs AS
WITH parsed AS (
  SELECT * EXCLUDE (body), body->'spec' AS spec, from_json(body, '{
    "metadata": {"labels": "MAP(VARCHAR, VARCHAR)"},
    "spec": {
      "claimRef": {"namespace": "VARCHAR", "name": "VARCHAR", "uid": "VARCHAR"}, "csi": {"driver": "VARCHAR"},
      "storageClassName": "VARCHAR", "accessModes": ["VARCHAR"], "volumeMode": "VARCHAR",
      "capacity": {"storage": "VARCHAR"}
    },
    "status": {"phase": "VARCHAR"}
  }') AS volume
  FROM objects
  WHERE kind = 'PersistentVolume' AND api_group = ''
)
SELECT
  object_id,                                          -- Its row in `objects`
  name,                                               -- Its name
  volume.metadata.labels,                             -- NULL when it has none
  volume.status.phase,                                -- `Available`, `Bound`, `Released` or `Failed`
  volume.spec.claimRef.namespace AS claim_namespace,  -- The namespace of the claim it is reserved for
  volume.spec.claimRef.name AS claim_name,            -- That claim's name
  volume.spec.claimRef.uid AS claim_uid,              -- That claim's uid
  volume.spec.csi.driver AS csi_driver,               -- NULL for other volume types
  volume.spec.storageClassName AS storage_class,      -- NULL when it has none
  volume.spec.accessModes AS access_modes,            -- `spec.accessModes`
  coalesce(volume.spec.volumeMode, 'Filesystem') AS volume_mode,  -- `Filesystem` or `Block`
  quantity_units(volume.spec.capacity.storage) AS capacity_bytes, -- Its size
  spec,                                               -- The whole `spec`
  deleted_at,                                         -- Set while it is terminating
  source_path                                         -- The file it came from
FROM parsed;
