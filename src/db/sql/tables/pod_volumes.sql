/** A volume in a pod's spec. */
CREATE TABLE pod_volumes AS
WITH listed AS (
  SELECT object_id, namespace, name AS pod, unnest(json_extract(body, '$.spec.volumes[*]')) AS source
  FROM objects
  WHERE kind = 'Pod' AND api_group = ''
)
SELECT
  object_id,                                                        -- Its pod's row in `objects`
  namespace,                                                        -- Its pod's namespace
  pod,                                                              -- Its pod's name
  source->>'name' AS name,                                          -- Its name in the pod
  [key FOR key IN json_keys(source) IF key <> 'name'][1] AS type,   -- Such as `persistentVolumeClaim` or `configMap`
  CASE type
    WHEN 'persistentVolumeClaim' THEN source->>'$.persistentVolumeClaim.claimName'
    WHEN 'ephemeral' THEN pod || '-' || name
  END AS claim,                                                     -- The claim it uses, a generic ephemeral one too
  source                                                            -- The entry of `spec.volumes`
FROM listed;
