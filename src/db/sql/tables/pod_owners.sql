/** A pod and the workload at the top of its owner chain. A pod that nothing recreates is its own workload. */
CREATE TABLE pod_owners AS
WITH intermediates AS (
  SELECT kind, namespace, name, owner_kind, owner_name
  FROM objects
  WHERE (kind, owner_kind) IN (
    ('ReplicaSet', 'Deployment'), ('Job', 'CronJob'), ('ReplicationController', 'DeploymentConfig')
  )
),
resolved AS (
  SELECT
    pod.object_id, pod.namespace, pod.name,
    CASE
      WHEN parent.owner_name IS NOT NULL THEN {kind: parent.owner_kind, name: parent.owner_name}
      -- Without the ReplicaSet in the dump, its name still tells: the Deployment's, then the template hash.
      WHEN pod.owner_kind = 'ReplicaSet' AND ends_with(pod.owner_name, '-' || pod.labels['pod-template-hash'])
        THEN {kind: 'Deployment', name: regexp_replace(pod.owner_name, '-[^-]*$', '')}
      -- A Node owns its mirror pods, and a ConfigMap the installer pods of a revision.
      WHEN pod.owner_kind NOT IN ('Node', 'ConfigMap') AND pod.owner_name IS NOT NULL
        THEN {kind: pod.owner_kind, name: pod.owner_name}
      ELSE {kind: 'Pod', name: pod.name}
    END AS workload
  FROM pods AS pod
  LEFT JOIN intermediates AS parent
    ON (parent.kind, parent.namespace, parent.name) = (pod.owner_kind, pod.namespace, pod.owner_name)
)
SELECT
  object_id,                      -- The pod's row in `objects`
  namespace,                      -- The namespace of both
  name AS pod,                    -- The pod's name
  workload.kind AS workload_kind, -- Such as `Deployment`, or `Pod`
  workload.name AS workload_name  -- The workload's name
FROM resolved;
