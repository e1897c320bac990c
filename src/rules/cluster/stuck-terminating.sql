/*
id: stuck-terminating
title: A deleted object will not go away
area: cluster
severity: warning
needs:
  - [Pod, Namespace, PersistentVolume, PersistentVolumeClaim]
parameters:
  grace_minutes: 60
caused_by: [node-not-ready, stuck-terminating]
suspects: objects CROSS JOIN cluster WHERE deleted_at < captured_at - to_minutes($grace_minutes)
why: >-
  A deleted object stays until a controller has removed each of its finalizers, and a pod until its kubelet confirms
  that it has stopped. Meanwhile its name cannot be used again, and its namespace cannot be deleted.
remedy: >-
  Repair the controller or kubelet that it waits for. Removing a finalizer by hand skips that controller's clean-up, and
  can leave storage or cloud resources behind.
*/
WITH stuck AS (
  SELECT
    object_id, api_group, kind, namespace, name, deleted_at,
    list_sort(list_concat(body->>'$.metadata.finalizers[*]', body->>'$.spec.finalizers[*]')) AS finalizers
  FROM objects
  CROSS JOIN cluster
  WHERE deleted_at < captured_at - to_minutes($grace_minutes)
    -- Machines have a rule of their own.
    AND (api_group, kind) <> ('machine.openshift.io', 'Machine')
),
-- One row is the objects of one kind in one namespace that wait for the same thing. Pods go by workload.
alike AS (
  SELECT
    kind, stuck.namespace, finalizers, workload_kind, workload_name,
    list(name ORDER BY deleted_at, name) AS names,
    min(deleted_at) AS since
  FROM stuck
  LEFT JOIN pod_owners USING (object_id)
  -- Old revisions of the API servers' encryption configuration linger under this one on healthy clusters.
  WHERE finalizers <> ['encryption.apiserver.operator.openshift.io/deletion-protection']
  GROUP BY api_group, kind, stuck.namespace, finalizers, workload_kind, workload_name, if(kind = 'Namespace', name, '')
),
-- The namespace controller says what it still has to delete.
leftovers AS (
  SELECT name AS leftover_namespace, string_agg(message, '; ' ORDER BY type) AS said
  FROM conditions
  WHERE kind = 'Namespace' AND status = 'True'
  GROUP BY name
)
SELECT
  coalesce(workload_kind, kind) AS kind,
  namespace,
  coalesce(workload_name, names[1]) AS name,
  concat_ws(' ', alike.kind, array_to_string(finalizers, ' ')) AS key,
  concat(
    alike.kind, ' ', qualified(namespace, names[1]),
    if(len(names) = 1, ' has', format(' and {} more have', len(names) - 1)),
    ' been terminating', for_how_long(since, captured_at),
    CASE
      WHEN len(finalizers) > 0 THEN ', held by the finalizer ' || abridged(finalizers)
      WHEN alike.kind = 'Pod' THEN ', waiting for kubelet'
    END,
    quoting(said)
  ) AS message,
  since,
  [ref(alike.kind, namespace, each) FOR each IN names[if(workload_kind <> 'Pod', 1, 2):]] AS related,
  if(namespace IS NULL, [], [ref('Namespace', NULL, namespace)]) AS affects,
  {finalizers: finalizers} AS evidence
FROM alike
LEFT JOIN leftovers ON kind = 'Namespace' AND leftover_namespace = names[1]
CROSS JOIN cluster;
