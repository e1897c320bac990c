-- One row is what one pattern matched in one place, with the same groups. `windows` lists each `signature` that is
-- wanted, with how many `minutes` back it counts, or NULL for any time.
CREATE MACRO pattern_matches(windows) AS TABLE
WITH wanted AS (
  SELECT unnest(windows, recursive := true)
),
in_logs AS (
  SELECT
    signature, groups, namespace, pod, container, node, unit,
    if(pod IS NULL, 'journal', 'log') AS source,
    if(pod IS NULL, 'Node', 'Pod') AS kind,
    coalesce(pod, node, 'unknown') AS name,
    -- Overlapping collections can hold a log twice.
    count(DISTINCT hash(line, text)) AS count,
    min(logged_at) AS since,
    max(logged_at) AS last_at,
    max({logged_at: logged_at, source_path: source_path, line: line, message: text, captured_at: captured_at}) AS newest,
    max(captured_at) AS known_captured_at,
    false AS is_standing,
    minutes IS NOT NULL AND logged_at IS NULL AS is_undated
  FROM log_matches
  JOIN wanted USING (signature)
  LEFT JOIN file_capture_times USING (source_path)
  WHERE minutes IS NULL OR logged_at IS NULL OR is_recent(logged_at, captured_at, minutes)
  GROUP BY signature, groups, namespace, pod, container, node, unit, is_undated
),
in_messages AS (
  SELECT
    signature, groups, namespace, container, source, kind, name,
    if(kind = 'Pod', name, NULL) AS pod,
    if(kind = 'Node', name, NULL) AS node,
    sum(count) AS count,
    min(first_at) AS since,
    max(messages.last_at) AS last_at,
    max({logged_at: messages.last_at, source_path: source_path, line: NULL, message: text, captured_at: captured_at})
      AS newest,
    max(known_captured_at) AS known_captured_at,
    bool_or(messages.last_at IS NULL) AS is_standing,
    false AS is_undated
  FROM message_hits
  JOIN wanted USING (signature)
  JOIN messages USING (source, message)
  WHERE minutes IS NULL OR messages.last_at IS NULL OR is_recent(messages.last_at, captured_at, minutes)
  GROUP BY signature, groups, namespace, container, source, kind, name
),
found AS (
  SELECT *, row_number() OVER () AS position FROM (FROM in_logs UNION ALL BY NAME FROM in_messages)
),
owners AS (
  SELECT position, list(operator.name ORDER BY operator.name) AS owning_operators,
    bool_or(failing.name IS NOT NULL) AS is_operator_failing
  FROM found
  JOIN cluster_operators AS operator ON owns_object(operator, found.kind, found.namespace, found.name)
  LEFT JOIN failing_objects AS failing ON (failing.kind, failing.name) = ('ClusterOperator', operator.name)
  GROUP BY position
)
SELECT
  signature, groups, is_standing, is_undated, source,
  coalesce(workload_kind, found.kind) AS kind, found.namespace, coalesce(workload_name, found.name) AS name,
  found.pod, container, coalesce(found.node, pods.node) AS node, unit,
  if(source IN ('log', 'journal'), log_message(newest.message), newest.message) AS message,
  count, date_trunc('second', since) AS since, date_trunc('second', last_at) AS last_at, newest.captured_at,
  known_captured_at,  newest.source_path, newest.line AS source_line,
  failing.name IS NOT NULL AND (container IS NULL OR list_contains(failing.containers, container)) AS is_failing,
  coalesce(is_operator_failing, false) AS is_operator_failing,
  -- Nearly everything fails at some point of an installation, and a condition may clear with the next retry.
  is_installing OR (source = 'conditions' AND is_recent(since, known_captured_at, 3)) AS is_in_grace,
  [ref(found.kind, found.namespace, found.name), ref(workload_kind, found.namespace, workload_name)] AS found_in,
  owning_operators
FROM found
CROSS JOIN update_status
LEFT JOIN owners USING (position)
LEFT JOIN pod_owners ON (pod_owners.namespace, pod_owners.pod) = (found.namespace, found.pod)
LEFT JOIN (SELECT object_id, node FROM pods) AS pods ON pods.object_id = pod_owners.object_id
LEFT JOIN failing_objects AS failing
  ON (failing.kind, failing.name) = (found.kind, found.name) AND failing.namespace IS NOT DISTINCT FROM found.namespace;
