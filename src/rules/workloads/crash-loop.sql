/*
id: crash-loop
title: A container keeps crashing
area: workloads
severity: warning
needs: [Pod]
parameters:
  recent_minutes: 10
  least_restarts: 3
  many_restarts: 10
  grace_minutes: 5
  log_lines: 10
explains: [replicas-short, cluster-operator-unhealthy]
suspects: >-
  containers CROSS JOIN cluster WHERE waiting_reason = 'CrashLoopBackOff'
  OR (restarts >= $least_restarts AND exit_code <> 0 AND is_recent(exited_at, captured_at, $recent_minutes))
why: >-
  Kubelet waits longer before each restart, up to five minutes, so the container is down most of the time. What it
  wrote just before it stopped usually names the cause.
remedy: >-
  Read the end of the previous log. If it shows no error, look at the pod's events for a liveness probe that kills it.
*/
-- Between two back-offs a looping container runs. The restart count covers the pod's whole life, node reboots
-- included, so it counts only if the last run was both recent and short.
WITH looping AS (
  SELECT
    *,
    -- One that is ready again may just have been waiting for something else to start.
    CASE
      WHEN is_ready THEN restarts >= $many_restarts
      ELSE restarts >= $least_restarts OR coalesce(pod_age_minutes >= $grace_minutes, true)
    END AS is_lasting
  FROM ailing_containers
  WHERE NOT is_finished AND (
    waiting_reason = 'CrashLoopBackOff'
    OR (
      restarts >= $least_restarts AND exit_code <> 0
      AND minutes_since_exit < $recent_minutes AND coalesce(last_run_minutes, 0) < $recent_minutes
    )
  )
),
-- One row is a container of a workload, told through its worst pod: one with a log, and the most restarts.
grouped AS (
  SELECT
    workload_kind, namespace, workload_name, container,
    bool_or(is_lasting) AS is_lasting,
    sum(restarts) AS restarts,
    list(ref('Pod', namespace, pod) ORDER BY pod) AS pod_refs,
    max({
      has_log: lines IS NOT NULL, restarts: restarts, pod: pod, node: node, exit_code: exit_code,
      exit_reason: exit_reason, exit_message: exit_message, exited_at: exited_at,
      lines: lines, last_line: first_line + len(lines) - 1,
      source_path: coalesce(log_tails.source_path, looping.source_path)
    }) AS worst
  FROM looping
  LEFT JOIN log_tails USING (namespace, pod, container)
  GROUP BY ALL
),
-- A termination message is often the end of the log too, and an Insights archive has nothing else.
quoted AS (
  SELECT
    *,
    coalesce(worst.lines, string_split(rtrim(worst.exit_message, chr(10)), chr(10))) AS output,
    output[greatest(len(output) - $log_lines, 0) + 1:] AS last_lines
  FROM grouped
)
SELECT
  workload_kind AS kind,
  namespace,
  workload_name AS name,
  container AS key,
  if(is_lasting, 'warning', 'info') AS severity,
  concat(
    'Container ', container, ' of ', workload_kind, ' ', qualified(namespace, workload_name),
    if(is_lasting, ' keeps crashing: ', ' crashed recently: '),
    counted(restarts, 'restart'), ' in ', counted(len(pod_refs), 'pod'),
    ', last with exit code ' || worst.exit_code, ' (' || nullif(worst.exit_reason, 'Error') || ')', '.',
    -- In a must-gather each line starts with a timestamp.
    ' Its last words: ' || [
      said FOR said IN [excerpt(regexp_replace(line, '^\d{4}-\S+Z( |$)', '')) FOR line IN last_lines]
      IF said IS NOT NULL
    ][-1]
  ) AS message,
  pod_refs[:20] AS related,
  pod_refs AS affects,
  {
    container: container, restarts: restarts, pod: worst.pod, node: worst.node, exit_code: worst.exit_code,
    exited_at: worst.exited_at, last_log_lines: last_lines
  } AS evidence,
  [
    'oc logs ' || oc_target('Pod', namespace, worst.pod) || ' -c ' || shell_word(container) || ' --previous',
    'oc describe ' || oc_target('Pod', namespace, worst.pod)
  ] AS commands,
  worst.source_path,
  worst.last_line AS source_line
FROM quoted;
