-- One row is a container or a host service, with the error that it has lately logged most often.
CREATE TABLE repeated_errors AS
WITH dated AS (
  SELECT
    namespace, pod, container, node, unit, source_path, line, text, captured_at,
    log_time(text, captured_at) AS logged_at
  FROM log_last_errors
  JOIN log_origins USING (log_id)
),
recent AS MATERIALIZED (
  SELECT * EXCLUDE (text) REPLACE (log_node(node, unit, text) AS node), log_message(text) AS message
  FROM dated
  -- A controller's retries slow down to one in 17 minutes.
  WHERE is_recent(logged_at, captured_at, 40)
),
alike AS (
  SELECT
    namespace, pod, container, node, unit, count(DISTINCT line) AS times,
    max({logged_at: logged_at, source_path: source_path, line: line, message: message}) AS newest
  FROM recent
  WHERE log_level(message) IN ('error', 'fatal')
  GROUP BY namespace, pod, container, node, unit, log_template(message)
)
SELECT
  namespace, pod, container, node, unit, times, newest.logged_at, newest.source_path, newest.line AS source_line,
  trim(log_essence(newest.message)) AS error
FROM alike
QUALIFY row_number() OVER (PARTITION BY namespace, pod, container, node, unit ORDER BY times DESC, newest DESC) = 1;
