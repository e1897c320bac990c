/*
id: upgrade-stuck
title: An upgrade is stuck, or the release cannot be applied
area: upgrade
severity: critical
needs: [ClusterVersion]
parameters:
  failing_grace_minutes: 10
  stall_minutes: 120
upgrade: risks
caused_by: [cluster-operator-unhealthy, pool-degraded, pool-stalled, webhook-dead]
suspects:
  - update_status WHERE is_underway
  - conditions WHERE kind = 'ClusterVersion' AND (type, status) IN (('Failing', 'True'), ('ReleaseAccepted', 'False'))
why: >-
  The cluster version operator applies a release in order, and stops at the first part that fails. It also keeps
  applying the current release, so it can fail outside an upgrade. An upgrade cannot be rolled back.
remedy: Repair the operator that it waits for. Do not force the upgrade, or start another on top of it.
*/
WITH failure AS (
  SELECT type, since, reason, message, regexp_extract_all(message, '[\w-]+') AS words
  FROM conditions
  WHERE kind = 'ClusterVersion' AND (type, status) IN (('Failing', 'True'), ('ReleaseAccepted', 'False'))
  ORDER BY type
  LIMIT 1
),
operators AS (
  SELECT
    operator.name,
    is_underway AND operator.version IS DISTINCT FROM cluster.version AS is_lagging,
    progress.status = 'True' AS is_progressing,
    progress.since,
    list_contains(failure.words, operator.name) AS is_blamed
  FROM cluster_operators AS operator
  LEFT JOIN conditions AS progress
    ON (progress.kind, progress.name, progress.type) = ('ClusterOperator', operator.name, 'Progressing')
  LEFT JOIN failure ON true
  CROSS JOIN cluster
  CROSS JOIN update_status
),
progress AS (
  SELECT
    -- Operators later in the order are behind only because their turn has not come, so the busy ones go first.
    list(name ORDER BY is_blamed DESC, is_progressing DESC, name) FILTER (is_lagging) AS laggards,
    list(name ORDER BY name) FILTER (is_blamed OR (is_lagging AND is_progressing)) AS awaited,
    max(since) FILTER (NOT is_lagging AND NOT is_progressing) AS operator_done_at
  FROM operators
),
judged AS (
  SELECT
    *,
    greatest(started_at, operator_done_at) AS moved_at,
    is_underway AND NOT is_recent(moved_at, captured_at, $stall_minutes) AS is_stalled,
    concat(
      CASE WHEN NOT is_underway THEN 'Reconciling ' WHEN completed_version IS NULL THEN 'The installation of '
      ELSE 'The upgrade from ' || completed_version || ' to ' END,
      coalesce(version, 'the release')
    ) AS task
  FROM update_status
  CROSS JOIN cluster
  CROSS JOIN progress
  LEFT JOIN failure ON true
  WHERE is_underway OR type IS NOT NULL
)
SELECT
  'ClusterVersion' AS kind,
  NULL AS namespace,
  'version' AS name,
  if(
    is_stalled OR NOT (type IS NULL OR is_installing OR is_recent(since, captured_at, $failing_grace_minutes)),
    'critical',
    'info'
  ) AS severity,
  -- Even one that goes well must finish before the next.
  'risks' AS upgrade,
  concat(
    CASE
      WHEN type = 'ReleaseAccepted' THEN 'The requested release has been refused' || for_how_long(since, captured_at)
      WHEN type = 'Failing' THEN task || ' has been failing' || for_how_long(since, captured_at)
      WHEN is_stalled THEN task || ' has made no progress' || for_how_long(moved_at, captured_at)
      ELSE task || ' has been under way' || for_how_long(started_at, captured_at)
    END,
    quoting(message),
    if(laggards IS NULL, '', ' Operators still to finish: ' || abridged(laggards) || '.')
  ) AS message,
  coalesce(since, moved_at) AS since,
  [ref('ClusterOperator', NULL, each) FOR each IN awaited] AS related,
  {reason: reason, laggards: laggards} AS evidence,
  CASE
    WHEN severity = 'info' THEN 'Nothing yet. Look again if it does not clear.'
    WHEN type = 'ReleaseAccepted' THEN 'Remove what the message names, or withdraw the request.'
  END AS remedy,
  ['oc adm upgrade'] AS commands
FROM judged;
