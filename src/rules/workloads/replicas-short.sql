/*
title: A workload has fewer ready pods than it wants
severity: warning
needs: [[Deployment, StatefulSet, DaemonSet]]
gaps: workload_gaps
parameters:
  grace_minutes: 10
  rollout_minutes: 60
related: pod
symptom_of: [$kind/$namespace/$name, pod]
message: >-
  {{subject}} has {{ready_pods}} of {{count wanted_pods "pod"}} ready
  {{#if is_overdue}}, and its rollout has passed its deadline{{/if}}.
  {{#if create_error}}It cannot create pods{{quote create_error}}
  {{else if (not pod)}}No unready pod of it was collected.
  {{else if is_terminating}}Pod {{pod}} is terminating.
  {{else if (not node)}}Pod {{pod}} is not scheduled.
  {{else if waiting}}Pod {{pod}} on {{node}} waits in {{waiting.reason}}{{quote waiting.message}}
  {{else}}Pod {{pod}} on {{node}} is not ready.{{/if}}
  {{#if warning}}Its last warning is {{warning.reason}}{{quote warning.message}}{{/if}}
  {{#if error}}Its container {{error.container}} logs{{quote error.text}}{{/if}}
impact: "{{#unless ready_pods}}{{subject}} is down.{{/unless}}"
why: >-
  The workload serves with less capacity or redundancy than it was given, or not at all. A pod that never becomes ready
  also stops a rollout, and can use up the PodDisruptionBudget that a node drain needs.
remedy: >-
  {{#if create_error}}Change the pod template, or the quota or policy that the error names, so that the pod is admitted.
  The controller tries again within 17 minutes.
  {{else if (not pod)}}Collect its namespace with the command below: its pods and events say why they are missing.
  {{else if is_terminating}}Wait for the pod to end. If it outlasts its grace period, check kubelet on its node.
  {{else if (or error warning waiting.message)}}Repair or restore what that error names. The pod then becomes ready by
  itself, and deleting it does not help.
  {{else}}Check that the readiness probe names the port and path on which the container serves, and that what the
  container waits for is up.{{/if}}
  {{#if is_overdue}}If the rollout brought the fault, going back to the previous revision restores service.{{/if}}
commands:
  - "{{#unless (or pod create_error)}}oc adm inspect ns/{{namespace}}{{/unless}}"
  - "{{#if is_overdue}}oc rollout history {{subject}}{{/if}}"
evidence: [wanted_pods, ready_pods]
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeDeploymentReplicasMismatch.md
*/
-- One row is a Deployment, with its controller's view. One that is rolling out gets longer, until its deadline.
WITH rollouts AS (
  SELECT
    object_id,
    bool_or(type = 'Progressing' AND reason = 'ReplicaSetUpdated') AS is_rolling,
    bool_or(reason = 'ProgressDeadlineExceeded') AS is_overdue,
    min(since) FILTER ((type, status) IN (('Available', 'False'), ('ReplicaFailure', 'True'))) AS failing_since,
    max(message) FILTER (type = 'ReplicaFailure' AND status = 'True') AS condition_error
  FROM conditions
  SEMI JOIN short_workloads USING (object_id)
  GROUP BY object_id
),
-- StatefulSets and DaemonSets tell of a pod that they cannot create only in events.
create_failures AS (
  SELECT
    object_kind AS kind, object_namespace AS namespace, object_name AS name,
    min(first_at) AS first_failed_at, max(date_sub('minute', first_at, known_captured_at)) AS failing_minutes,
    max({last_at: last_at, message: message}).message AS event_error
  FROM events
  JOIN capture_times USING (object_id)
  -- The controllers retry at least every 17 minutes.
  WHERE reason = 'FailedCreate' AND last_at > captured_at - INTERVAL 20 MINUTE
  GROUP BY ALL
),
unready AS (
  SELECT
    workload_kind AS kind, namespace, workload_name AS name, pod, node, is_terminating, unready_since, unready_minutes,
    min({reason: waiting_reason, message: waiting_message})
      FILTER (type <> 'ephemeral' AND waiting_reason <> 'PodInitializing') AS waiting
  FROM unhealthy_pods
  LEFT JOIN (SELECT object_id, type, waiting_reason, waiting_message FROM containers) USING (object_id)
  GROUP BY ALL
),
warnings AS (
  SELECT
    object_namespace AS namespace, object_name AS pod,
    max({last_at: last_at, reason: reason, message: message}) AS warning
  FROM events
  JOIN capture_times USING (object_id)
  WHERE object_kind = 'Pod' AND type = 'Warning' AND reason <> 'BackOff' AND is_recent(last_at, captured_at, 20)
  GROUP BY ALL
),
errors AS (
  SELECT logged.namespace, pod, max({times: times, container: container, text: error}) AS error
  FROM unready_errors AS logged
  SEMI JOIN failing_objects AS failing
    ON (failing.namespace, failing.name) = (logged.namespace, pod) AND list_contains(containers, container)
  GROUP BY ALL
)
SELECT
  warning, error, kind, namespace, name, wanted_pods, ready_pods, is_overdue, pod, node, is_terminating, waiting, known_captured_at,
  coalesce(condition_error, event_error) AS create_error,
  least(min(unready_since) OVER workload, failing_since, first_failed_at) AS since,
  -- Each of these ages counts from the capture of its own input.
  greatest(max(unready_minutes) OVER workload, date_sub('minute', failing_since, known_captured_at), failing_minutes)
    AS short_minutes,
  CASE
    WHEN is_overdue THEN 'warning'
    WHEN is_rolling AND short_minutes < $rollout_minutes THEN NULL
    WHEN short_minutes < $grace_minutes THEN NULL
    WHEN since IS NOT NULL THEN 'warning'
    -- Nothing dates the shortage: its pods may be moments away. A manifest, never created, has none to wait for.
    WHEN created_at IS NOT NULL THEN 'info'
  END AS severity
FROM short_workloads
LEFT JOIN rollouts USING (object_id)
LEFT JOIN create_failures USING (kind, namespace, name)
LEFT JOIN unready USING (kind, namespace, name)
LEFT JOIN warnings USING (namespace, pod)
LEFT JOIN errors USING (namespace, pod)
WINDOW workload AS (PARTITION BY object_id)
QUALIFY severity IS NOT NULL
ORDER BY unready_since, pod;
