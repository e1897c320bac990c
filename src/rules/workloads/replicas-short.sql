/*
id: replicas-short
title: A workload has fewer ready pods than it wants
area: workloads
severity: warning
needs: [[Deployment, StatefulSet, DaemonSet]]
gaps: workload_gaps
parameters:
  grace_minutes: 10
  rollout_minutes: 60
suspects: workloads WHERE ready_pods < wanted_pods
why: >-
  The workload serves with less capacity or redundancy than it was given, or not at all. A pod that never becomes ready
  also stops a rollout, and can use up the disruption budget that a node drain needs.
remedy: Describe the pods that are not ready. If there are none, the workload's events tell why it cannot create them.
*/
WITH short AS (
  SELECT object_id, kind, namespace, name, wanted_pods, ready_pods, created_at
  FROM workloads
  WHERE kind IN ('Deployment', 'StatefulSet', 'DaemonSet') AND ready_pods < wanted_pods AND deleted_at IS NULL
),
-- One row is a short Deployment, with its controller's view. One that is rolling out gets longer, until its deadline.
rollouts AS (
  SELECT
    object_id,
    bool_or(type = 'Progressing' AND reason = 'ReplicaSetUpdated') AS is_rolling,
    bool_or(reason = 'ProgressDeadlineExceeded') AS is_overdue,
    min(since) FILTER ((type, status) IN (('Available', 'False'), ('ReplicaFailure', 'True'))) AS failing_since,
    max(message) FILTER (type = 'ReplicaFailure' AND status = 'True') AS refusal
  FROM conditions
  SEMI JOIN short USING (object_id)
  GROUP BY object_id
),
-- StatefulSets and DaemonSets tell of a pod that they cannot create only in events.
refusals AS (
  SELECT
    object_kind AS kind, object_namespace AS namespace, object_name AS name,
    min(first_at) AS refused_since, max({last_at: last_at, message: message}).message AS refusal
  FROM events
  CROSS JOIN cluster
  -- The controllers retry at least every 17 minutes.
  WHERE reason = 'FailedCreate' AND last_at > captured_at - INTERVAL 20 MINUTE
  GROUP BY ALL
),
waits AS (
  SELECT namespace, pod, min(concat(waiting_reason, ': ' || waiting_message)) AS wait
  FROM containers
  WHERE type <> 'ephemeral' AND waiting_reason <> 'PodInitializing'
  GROUP BY ALL
),
unready AS (
  SELECT
    workload_kind AS kind, namespace, workload_name AS name,
    list(ref('Pod', namespace, pod) ORDER BY unready_since, pod) AS pod_refs,
    min({since: unready_since, pod: pod, state: CASE
      WHEN is_terminating THEN 'is terminating.'
      WHEN node IS NULL THEN 'is not scheduled.'
      ELSE concat('on ', node, coalesce(' waits in ' || rtrim(wait, '.'), ' is not ready'), '.')
    END}) AS oldest
  FROM ailing_pods
  LEFT JOIN waits USING (namespace, pod)
  GROUP BY ALL
),
dated AS (
  SELECT
    short.*, pod_refs, oldest, is_overdue, coalesce(rollouts.refusal, refusals.refusal) AS refusal,
    least(oldest.since, failing_since, refused_since) AS since,
    CASE
      WHEN is_overdue THEN 'warning'
      WHEN is_rolling AND is_recent(since, captured_at, $rollout_minutes) THEN NULL
      WHEN since <= captured_at - to_minutes($grace_minutes) THEN 'warning'
      -- Nothing dates the shortage: its pods may be moments away. A manifest, never created, has none to wait for.
      WHEN since IS NULL AND created_at IS NOT NULL THEN 'info'
    END AS severity
  FROM short
  LEFT JOIN rollouts USING (object_id)
  LEFT JOIN refusals USING (kind, namespace, name)
  LEFT JOIN unready USING (kind, namespace, name)
  CROSS JOIN cluster
)
SELECT
  kind,
  namespace,
  name,
  severity,
  concat(
    kind, ' ', qualified(namespace, name), ' has ', ready_pods, ' of ', counted(wanted_pods, 'pod'), ' ready',
    if(is_overdue, ', and its rollout has passed its deadline. ', '. '),
    coalesce(
      'It cannot create pods: ' || excerpt(refusal),
      excerpt('Pod ' || oldest.pod || ' ' || oldest.state),
      'The input holds no unready pod of it.'
    )
  ) AS message,
  pod_refs[:20] AS related,
  pod_refs AS affects,
  {wanted_pods: wanted_pods, ready_pods: ready_pods} AS evidence,
  [
    'oc describe ' || oc_target(kind, namespace, name),
    if(oldest IS NULL, NULL, 'oc describe ' || oc_target('Pod', namespace, oldest.pod))
  ] AS commands,
  since
FROM dated
WHERE severity IS NOT NULL;
