/*
id: claim-unbound
title: A claim has no volume
area: storage
severity: warning
needs: [PersistentVolumeClaim]
gaps: claim_class_gaps
parameters:
  grace_minutes: 5
explains: [replicas-short, cluster-operator-unhealthy]
suspects: pvcs WHERE phase <> 'Bound'
why: >-
  A pod that uses the claim cannot be scheduled or started. A Lost claim had a volume whose PersistentVolume is gone,
  so its data may be too.
remedy: Read the claim's events, and the logs of its class's provisioner.
*/
WITH unbound AS (
  SELECT * FROM pvcs WHERE phase IN ('Pending', 'Lost') AND deleted_at IS NULL
),
consumers AS (
  SELECT
    namespace, claim AS name, min(created_at) AS wanted_at,
    list(ref('Pod', namespace, pod) ORDER BY pod) AS pod_refs,
    list(DISTINCT ref(workload_kind, namespace, workload_name)) AS workload_refs
  FROM pod_volumes
  JOIN pod_owners USING (object_id, namespace, pod)
  JOIN pods USING (object_id, namespace)
  WHERE NOT is_finished AND (namespace, claim) IN (SELECT namespace, name FROM unbound)
  GROUP BY ALL
),
errors AS (
  SELECT unbound.object_id, max({last_at: last_at, message: message}).message AS error
  FROM unbound
  JOIN events ON (object_namespace, object_name) = (unbound.namespace, unbound.name)
  WHERE object_kind = 'PersistentVolumeClaim' AND type = 'Warning' AND coalesce(object_uid = uid, true)
  GROUP BY ALL
),
diagnosed AS (
  SELECT
    unbound.*, pod_refs, workload_refs, provisioner, error,
    if(binding_mode = 'WaitForFirstConsumer', greatest(created_at, wanted_at), created_at) AS pending_since,
    CASE
      WHEN phase = 'Lost' THEN {
        cause: concat('its volume', ' ' || pv, ' is gone or bound to another claim.'),
        remedy: 'Recreate the PersistentVolume over the same storage if that still exists, or restore from a backup.'
      }
      WHEN pv IS NOT NULL THEN {
        cause: format('the volume that it names, {}, is missing, taken or does not fit it.', pv),
        remedy: 'Compare the volume''s claimRef, class, size and access modes with the claim.'
      }
      WHEN coalesce(storage_class, '') = '' THEN {
        cause: 'it has no storage class, and no free volume fits it.',
        remedy: 'Give the claim a class, mark a class as the default, or create a volume that fits it.'
      }
      WHEN binding_mode IS NULL AND collected('storage.k8s.io', 'StorageClass', NULL) THEN {
        cause: format('its storage class {} does not exist, and no free volume fits it.', storage_class),
        remedy: 'Create that class, or recreate the claim with one that exists.'
      }
      -- The scheduler names a node once the first pod can run, and the provisioner takes the name off when it fails.
      WHEN binding_mode = 'Immediate' OR annotations['volume.kubernetes.io/selected-node'] IS NOT NULL
        OR (error IS NOT NULL AND pod_refs IS NOT NULL)
        THEN {cause: format('class {} has not provided a volume.', storage_class), remedy: NULL}
    END AS diagnosis
  FROM unbound
  LEFT JOIN storage_classes ON storage_classes.name = storage_class
  LEFT JOIN consumers ON (consumers.namespace, consumers.name) = (unbound.namespace, unbound.name)
  LEFT JOIN errors ON errors.object_id = unbound.object_id
)
SELECT
  'PersistentVolumeClaim' AS kind,
  namespace,
  name,
  concat(
    'Claim ', qualified(namespace, name), ' is ', phase, ': ', diagnosis.cause, ' Its last warning: ' || excerpt(error)
  ) AS message,
  diagnosis.remedy,
  pod_refs[:20] AS related,
  list_concat(pod_refs, workload_refs) AS affects,
  {phase: phase, storage_class: storage_class, provisioner: provisioner, volume: pv} AS evidence,
  ['oc describe ' || oc_target('PersistentVolumeClaim', namespace, name)] AS commands,
  if(phase = 'Pending', pending_since, NULL) AS since
FROM diagnosed
CROSS JOIN cluster
WHERE diagnosis IS NOT NULL AND (phase = 'Lost' OR NOT is_recent(pending_since, captured_at, $grace_minutes));
