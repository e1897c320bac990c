/*
id: several-default-classes
title: Several storage classes are the default
area: storage
severity: warning
needs: [StorageClass]
suspects: storage_classes WHERE is_default HAVING count(*) > 1
why: >-
  A claim that names no class gets the newest default, so adding a class can move new data to other storage unnoticed.
  Before Kubernetes 1.26 such a claim is refused.
remedy: Keep one default, and set storageclass.kubernetes.io/is-default-class to false on the others.
references:
  - https://kubernetes.io/docs/concepts/storage/storage-classes/
*/
WITH defaults AS (
  -- In the order in which admission prefers them.
  SELECT list(name ORDER BY created_at DESC, name) AS names
  FROM storage_classes
  JOIN objects USING (object_id, name)
  WHERE is_default
)
SELECT
  'StorageClass' AS kind,
  NULL AS namespace,
  names[1] AS name,
  format(
    '{} storage classes are marked as the default ({}), so a claim that names none {}.',
    len(names), abridged(names), if(kubernetes_minor < 26, 'is refused', 'gets the newest, ' || names[1])
  ) AS message,
  [ref('StorageClass', NULL, each) FOR each IN names[2:]] AS related,
  {default_classes: names} AS evidence,
  ['oc get storageclasses'] AS commands
FROM defaults
CROSS JOIN cluster
WHERE len(names) > 1;
