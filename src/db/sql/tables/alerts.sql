/**
 * An alert that was active at the capture, from Prometheus' rules or Alertmanager's list. An input with neither falls
 * back on the `ALERTS` series, which has no texts and no start.
 */
CREATE TABLE alerts AS
WITH reported AS (
  SELECT labels::MAP(VARCHAR, VARCHAR) AS labels, annotations, state, since, NULL AS sampled_at, source_path
  FROM alert_entries
  UNION ALL
  SELECT labels, NULL, labels['alertstate'], NULL, sampled_at, source_path
  FROM metrics
  -- Telemetry renames the series. It is sent every few minutes, so one that stopped earlier has been resolved.
  WHERE name IN ('ALERTS', 'alerts') AND value > 0 AND NOT EXISTS (FROM alert_entries)
    AND coalesce(sampled_at > (SELECT max(sampled_at) FROM metrics) - INTERVAL 10 MINUTES, true)
),
identified AS (
  SELECT
    * EXCLUDE (labels),
    map_from_entries(list_sort(
      [each FOR each IN map_entries(labels) IF each.key NOT IN ('alertstate', 'prometheus_replica')]
    )) AS labels
  FROM reported
)
SELECT
  labels['alertname'] AS name,      -- Such as `KubePodCrashLooping`
  labels['namespace'] AS namespace, -- Its `namespace` label
  labels['severity'] AS severity,   -- As labelled: mostly `critical`, `warning`, `info` or `none`
  state,                            -- `pending`, `firing`, or `suppressed` (firing, but silenced or inhibited)
  since,                            -- When its condition began to hold or, from Alertmanager, when it began to fire
  annotations->>'summary' AS summary, -- What it means, in a line
  coalesce(annotations->>'description', annotations->>'message') AS description, -- What it says of this instance
  annotations->>'runbook_url' AS runbook_url, -- Where its authors say what to do
  labels,                           -- Those that tell its instances apart
  source_path                       -- The file it came from
FROM identified
WHERE name IS NOT NULL
QUALIFY row_number() OVER (PARTITION BY labels ORDER BY sampled_at DESC, state, since, source_path, description) = 1;
