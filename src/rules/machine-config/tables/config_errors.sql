-- The text of a string that Go printed with %q, on one line. Any other text stays as it is.
CREATE MACRO go_unquoted(text) AS replace(replace(regexp_replace(text, '^"(.*)"$', '\1'), '\"', '"'), '\n', ' ');

-- One row is the error of a node that cannot apply its configuration, or of a pool that cannot render it.
CREATE TABLE config_errors AS
WITH pool_faults AS (
  SELECT object_id, name AS pool, type, message, since, source_path
  FROM conditions
  WHERE kind = 'MachineConfigPool' AND type IN ('NodeDegraded', 'RenderDegraded') AND status = 'True'
),
annotated AS (
  SELECT
    object_id, name AS node, rendered_pool(annotations) AS pool, source_path,
    annotations['machineconfiguration.openshift.io/reason'] AS error
  FROM nodes
  WHERE annotations['machineconfiguration.openshift.io/state'] IN ('Degraded', 'Unreconcilable')
),
-- A pool repeats the reasons of its nodes, each as a quoted Go string.
quoted AS (
  SELECT
    object_id, pool, source_path, regexp_extract(sentence, '^Node (\S+)', 1) AS node,
    regexp_extract(sentence, '".*"$') AS report
  FROM pool_faults, unnest(regexp_extract_all(message, 'Node \S+ is reporting: "(?:[^"\\]|\\.)*"')) AS _(sentence)
),
-- The daemon sets a node back to Working for each retry, and only its log then tells that it keeps failing.
retried AS (
  SELECT
    nodes.object_id, node, rendered_pool(annotations) AS pool, max(log_origins.source_path) AS source_path,
    arg_max(regexp_extract(text, 'Marking (?:Degraded|Unreconcilable) due to: (.+)', 1), line) AS report
  FROM log_last_errors
  JOIN log_origins USING (log_id)
  JOIN nodes ON nodes.name = node
  WHERE container = 'machine-config-daemon' AND annotations['machineconfiguration.openshift.io/state'] <> 'Done'
    AND regexp_matches(text, 'Marking (Degraded|Unreconcilable) due to: ')
    AND is_recent(log_time(text, captured_at), captured_at, 10)
  GROUP BY ALL
  HAVING count(DISTINCT line) > 1
),
reported AS (
  SELECT *, 1 AS preference FROM annotated WHERE error <> ''
  UNION ALL BY NAME
  SELECT * EXCLUDE (report), go_unquoted(report) AS error, 2 AS preference FROM quoted
  UNION ALL BY NAME
  SELECT * EXCLUDE (report), go_unquoted(report) AS error, 3 AS preference FROM retried
),
errors AS (
  SELECT 'NodeDegraded' AS type, * FROM reported QUALIFY preference = min(preference) OVER (PARTITION BY node)
  UNION ALL BY NAME
  SELECT type, object_id, pool, source_path, message AS error FROM pool_faults WHERE type = 'RenderDegraded'
)
SELECT
  if(node IS NULL, 'MachineConfigPool', 'Node') AS kind, NULL::VARCHAR AS namespace, coalesce(node, pool) AS name,
  node, pool, since, known_captured_at, errors.source_path,
  -- The daemon appends why ostree dropped the update at the last shutdown, which is no error of the present attempt.
  regexp_replace(errors.error, '(?s); possible root cause: .*', '') AS error,
  first_group(errors.error, '(?s); possible root cause: (.+)') AS shutdown_error,
  [ref('MachineConfigPool', NULL, pool), ref('ClusterOperator', NULL, 'machine-config')] AS affects
FROM errors
JOIN capture_times USING (object_id)
LEFT JOIN (SELECT pool, type, since FROM pool_faults) USING (pool, type);
