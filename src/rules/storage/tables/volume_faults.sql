-- One row is a match that still keeps a pod from mounting a volume. `errors` names a table of matches with the group
-- `volume`. `faulty` is the PersistentVolume, or the workload if the volume is written into its pods.
CREATE MACRO volume_faults(errors) AS TABLE
SELECT
  blocked.*, pvs.name AS pv,
  coalesce(claim_namespace, pvcs.namespace) AS claim_namespace, coalesce(claim_name, pvcs.name) AS claim_name,
  if(pvs.name IS NULL AND pvcs.name IS NULL,
    ref(kind, blocked.namespace, blocked.name), ref('PersistentVolume', NULL, volume)) AS faulty
FROM start_blockers(errors) AS blocked
LEFT JOIN pvs ON pvs.name = volume
LEFT JOIN pvcs ON pvcs.pv = volume
WHERE source <> 'journal' OR pvs.name IS NOT NULL
ORDER BY source, last_at DESC, node, pod, volume, message;
