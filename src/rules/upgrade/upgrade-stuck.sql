/*
title: An upgrade or installation is stuck, or still under way
severity: critical
needs: [ClusterVersion]
gaps: >-
  SELECT 'ClusterOperator' AS kind, 'They show whether the upgrade makes progress.' AS note
  FROM unfinished_update WHERE NOT has_all_operators
parameters:
  failing_grace_minutes: 10
  stall_minutes: 120
upgrade: risks
caused_by: [cluster-operator-unhealthy, pool-degraded, pool-stalled, webhook-dead]
subject: ClusterVersion/version
symptom_of: [ClusterVersion/version, ClusterOperator/$awaited_operator]
message: >-
  {{#if type}}{{> current-update}} has been failing {{forHowLong failing_since}}
  {{else if is_stalled}}{{> current-update}} has made no progress {{forHowLong progressed_at}}
  {{else}}{{> current-update}} has been under way {{forHowLong started_at}}{{/if}}{{quote message}}
  {{#if all.lagging_operator}}Operators still to finish: {{all.lagging_operator}}.{{/if}}
impact: The upgrade does not finish.
why: >-
  The cluster version operator applies a release in order, and stops at the first part that fails. An upgrade
  cannot be rolled back.
remedy: >-
  Repair {{#if all.awaited_operator}}the {{plural all.awaited_operator "operator" "operators"}} {{all.awaited_operator}}
  {{else}}the part that it waits for{{/if}}, and the upgrade goes on by itself. Do not force it, roll it back, or start
  another on top of it.
variants:
  wait:
    severity: info
    remedy: No action is needed yet. Follow its progress with oc adm upgrade.
  unknown-progress:
    severity: warning
    remedy: Check with oc get clusteroperators whether operators are still reaching the new version.
related: [ClusterOperator/$awaited_operator]
evidence: [reason, laggards: lagging_operator]
references:
  - https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/user/reconciliation.md
*/
WITH operators AS (
  SELECT
    unfinished_update.*, cluster.version, operator.name,
    operator.version IS DISTINCT FROM cluster.version AS is_lagging,
    progress.status = 'True' AS is_progressing,
    list_contains(regexp_extract_all(unfinished_update.message, '[\w-]+'), operator.name) AS is_named,
    greatest(started_at, max(since) FILTER (NOT is_lagging AND NOT is_progressing) OVER ()) AS progressed_at,
    -- Operators from an earlier input say nothing of the time since.
    least(unfinished_update.known_captured_at, min(operator_time.known_captured_at) OVER ()) AS observed_at
  FROM unfinished_update
  CROSS JOIN cluster
  LEFT JOIN cluster_operators AS operator ON true
  LEFT JOIN conditions AS progress
    ON (progress.kind, progress.name, progress.type) = ('ClusterOperator', operator.name, 'Progressing')
  LEFT JOIN capture_times AS operator_time USING (object_id)
)
SELECT
  *,
  coalesce(failing_since, progressed_at) AS since,
  if(is_lagging, name, NULL) AS lagging_operator,
  if(is_named OR (is_lagging AND is_progressing), name, NULL) AS awaited_operator,
  (progressed_at > observed_at - to_minutes($stall_minutes)) IS NOT TRUE AS is_overdue,
  is_overdue AND has_all_operators AS is_stalled,
  type IS NOT NULL AND NOT (is_installing OR is_recent(failing_since, known_captured_at, $failing_grace_minutes))
    AS is_failing,
  CASE WHEN NOT (is_stalled OR is_failing) THEN if(is_overdue, 'unknown-progress', 'wait') END AS variant,
  -- Even one that goes well must finish before the next.
  'risks' AS upgrade
FROM operators
-- Operators later in the order are behind only because their turn has not come, so the busy ones go first.
ORDER BY is_named DESC, is_progressing DESC, name;
