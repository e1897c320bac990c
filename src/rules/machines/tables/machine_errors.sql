-- One row is what a machine that has no working instance, its last warning event or its controller's log says of it.
CREATE TABLE machine_errors AS
WITH without_instance AS (
  FROM machines WHERE deleted_at IS NULL AND (phase = 'Failed' OR (node IS NULL AND phase IS DISTINCT FROM 'Provisioned'))
),
-- Some providers report a failed attempt only as an event.
warnings AS (
  SELECT object_namespace AS namespace, object_name AS name, arg_max(message, (last_at, message)) AS warning
  FROM events
  WHERE object_kind = 'Machine' AND type = 'Warning'
  GROUP BY ALL
),
-- Events expire, and an error from before the first attempt reaches neither them nor the status.
logged AS (
  SELECT namespace, entry.name, list(entry.error ORDER BY line DESC, entry.error) AS logged_errors
  FROM (
    SELECT namespace, line, regexp_extract(text, '\.go:\d+\] "?([\w.-]+)"?(?: error)?: (.+)', ['name', 'error']) AS entry
    FROM log_last_errors
    JOIN log_origins USING (log_id)
    WHERE container = 'machine-controller'
  )
  GROUP BY ALL
),
said AS (
  SELECT *, list_concat(errors, [warning], logged_errors) AS texts
  FROM without_instance
  LEFT JOIN warnings USING (namespace, name)
  LEFT JOIN logged USING (namespace, name)
)
SELECT
  'Machine' AS kind, namespace, name, node, machine_set, phase, known_captured_at,
  if(node IS NULL, created_at, NULL) AS since,
  if(machine_set IS NULL, NULL, name) AS replaceable,
  unnest(texts) AS error, generate_subscripts(texts, 1) AS position,
  [ref('MachineSet', namespace, machine_set), ref('ClusterOperator', NULL, 'machine-api')] AS affects
FROM said;

-- One row is a machine, with the first of its errors that matches.
CREATE MACRO machines_failing_with(pattern) AS TABLE
SELECT * EXCLUDE (position)
FROM machine_errors
WHERE regexp_matches(error, pattern)
QUALIFY row_number() OVER (PARTITION BY namespace, name ORDER BY position) = 1
ORDER BY namespace, name;
