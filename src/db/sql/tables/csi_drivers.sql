/** A CSIDriver. */
CREATE VIEW csi_drivers AS
SELECT
  object_id,                                                               -- Its row in `objects`
  name,                                                                    -- The driver's name
  coalesce((body->>'$.spec.seLinuxMount') = 'true', false) AS selinux_mount, -- It can label volumes by mount option
  source_path                                                              -- The file it came from
FROM objects
WHERE kind = 'CSIDriver' AND api_group = 'storage.k8s.io';
