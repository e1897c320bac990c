/** A StorageClass. */
CREATE VIEW storage_classes AS
SELECT
  object_id,                                                           -- Its row in `objects`
  name,                                                                -- Its name
  body->>'provisioner' AS provisioner,                                 -- What creates its volumes
  coalesce(body->>'volumeBindingMode', 'Immediate') AS binding_mode,   -- `Immediate` or `WaitForFirstConsumer`
  list_contains(json_extract_string(body, [
    '$.metadata.annotations."storageclass.kubernetes.io/is-default-class"',
    '$.metadata.annotations."storageclass.beta.kubernetes.io/is-default-class"'
  ]), 'true') AS is_default,                                           -- Claims without a class get it
  body->'allowedTopologies' AS allowed_topologies,                     -- Where it can create volumes; NULL for anywhere
  source_path                                                          -- The file it came from
FROM objects
WHERE kind = 'StorageClass' AND api_group = 'storage.k8s.io';
