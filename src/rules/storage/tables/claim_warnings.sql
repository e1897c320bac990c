-- One row is a Pending PVC whose class should have given it a volume by now, with its newest event of one reason.
CREATE TABLE claim_warnings AS
SELECT
  pvc.namespace, pvc.name, storage_class, provisioner, pvc.created_at AS since, reason, message,
  events.source_path,
  (SELECT list(pod) FROM pod_volumes WHERE (pod_volumes.namespace, claim) = (pvc.namespace, pvc.name)) AS pods
FROM unbound_pvcs AS pvc
JOIN events ON (object_kind, object_namespace, object_name) = ('PersistentVolumeClaim', pvc.namespace, pvc.name)
WHERE phase = 'Pending' AND coalesce(object_uid = uid, true) AND NOT is_recent(pvc.created_at, known_captured_at, 5)
QUALIFY row_number() OVER (PARTITION BY pvc.object_id, reason ORDER BY last_at DESC, message) = 1;
