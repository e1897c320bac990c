/*
title: A container keeps crashing (CrashLoopBackOff)
severity: warning
needs: [Pod]
parameters:
  recent_minutes: 10
  least_restarts: 3
  many_restarts: 10
  longest_run_minutes: 240 # A container that lasts longer than this is not in a loop
  grace_minutes: 5
  log_lines: 10
explains: [replicas-short, cluster-operator-unhealthy]
subject: workload
key: container
symptom_of: [workload, pod]
message: >-
  Container {{container}} of {{subject}} {{pick severity info="crashed recently" else="keeps crashing"}}:
  {{count restarts "restart"}} in {{count rows "pod"}}
  {{#unless (eq exit_code null)}}, last with exit code {{exit_code}}{{/unless}}
  {{#if unusual_reason}}({{unusual_reason}}){{/if}}.
  {{#if long_run_minutes}}That run lasted {{count long_run_minutes "minute"}}.{{/if}}
  {{#if failed_probe}}The pod's events show a failing {{failed_probe}} probe.{{/if}}
  {{#if (or error (errorLine output))}}Its last error: {{excerpt (or error (errorLine output))}}
  {{else if last_line}}Its last log line: {{excerpt last_line}}{{/if}}
why: >-
  Each restart drops the container's work. After a short run kubelet also waits longer each time, up to five minutes,
  so the container is down most of the time. What it wrote just before it stopped usually names the cause.
remedy: >-
  {{#if (eq exit_code 127)}}The command was not found. Correct the container's command, or use an image that has it.
  {{else if (eq exit_code 126)}}The command cannot be run. Make it executable for any user in the image.
  {{else if (eq exit_code 139)}}It ended in a segmentation fault. Go back to the last image that worked, and report the
  crash to its maker.
  {{else if (or error (errorLine output))}}Correct the setting, file or service that this error names, or undo the last
  change to it.
  {{else}}It leaves no error behind. Undo the last change to its image, command or configuration.{{/if}}
  {{#if is_platform}}An operator manages this pod and reverts edits to it, so make the change in that operator's
  configuration.{{/if}}
  Kubelet starts it again within five minutes of the fix.
variants:
  probe:
    remedy: >-
      {{#if is_platform}}An operator manages the probe and reverts edits to it. Look for what keeps the container from
      answering: a node short of CPU, or an API server or etcd that is slow.
      {{else}}Check that the probe names the port and path on which the container serves. If it is only slow to answer,
      raise the probe's timeoutSeconds or failureThreshold, or add a startupProbe.{{/if}}
  clean-exit:
    severity: info
    message: >-
      Container {{container}} of {{subject}} keeps exiting with code 0: {{count restarts "restart"}} in
      {{count rows "pod"}}.
    remedy: If it is meant to end, run it as a Job or a CronJob. Otherwise keep its main process in the foreground.
commands:
  - "{{#unless output}}oc logs pod/{{pod}} -n {{namespace}} -c {{container}} --previous{{/unless}}"
evidence: [container, restarts, pod, node, exit_code, exited_at, last_log_lines]
references:
  - https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/workloads/pods/pod-lifecycle.md
*/
-- One row is a pod with a failing probe of a kind that makes kubelet restart the container.
WITH probe_failures AS (
  SELECT
    object_namespace AS namespace, object_name AS pod, max(last_at) AS probe_failed_at, sum(count) AS failures,
    if(bool_and(contains(message, 'failed startup probe')), 'startup', 'liveness') AS probe
  FROM events
  WHERE object_kind = 'Pod' AND reason IN ('Unhealthy', 'Killing')
    AND regexp_matches(message, '^Liveness probe failed|failed (liveness|startup) probe')
  GROUP BY ALL
),
-- Between two back-offs a looping container runs. The restart count covers the pod's whole life, node reboots and the
-- installation included, so it proves no loop by itself.
restarted AS (
  SELECT
    *,
    -- A container that kubelet stops may well exit with 0. One that its node's reboot stops gets 255.
    CASE WHEN probe_failed_at >= last_run_started_at AND exit_code <> 255 AND exit_reason IS DISTINCT FROM 'OOMKilled'
      THEN probe
    END AS failed_probe,
    waiting_reason IS NOT DISTINCT FROM 'CrashLoopBackOff' AS is_backing_off,
    exit_code = 0 AND failed_probe IS NULL AND NOT is_backing_off AS is_clean_exit,
    restarts >= $least_restarts AND NOT is_clean_exit
      AND minutes_since_exit < $recent_minutes AND coalesce(last_run_minutes, 0) < $recent_minutes AS is_fast_loop,
    -- Kubelet forgets its back-off after a run of ten minutes. Such a loop is over once a run far outlasts the last.
    restarts >= $many_restarts AND last_run_minutes < $longest_run_minutes
      AND minutes_since_exit < 2 * last_run_minutes + $recent_minutes
      AND (minutes_per_restart < $longest_run_minutes OR (failed_probe IS NOT NULL AND failures >= $many_restarts))
      AS is_slow_loop
  FROM unhealthy_containers
  LEFT JOIN probe_failures USING (namespace, pod)
  WHERE NOT is_finished
)
SELECT
  namespace, pod, container, node, exit_code, exited_at, nullif(exit_reason, 'Error') AS unusual_reason, failed_probe,
  starts_with(namespace, 'openshift-') AND namespace <> 'openshift-operators' AS is_platform,
  sum(restarts) OVER (PARTITION BY namespace, workload_kind, workload_name, container) AS restarts,
  if(last_run_minutes >= $recent_minutes, last_run_minutes, NULL) AS long_run_minutes,
  CASE WHEN is_clean_exit THEN 'clean-exit' WHEN failed_probe IS NOT NULL THEN 'probe' END AS variant,
  CASE
    -- One that is ready again may just have been waiting for something else to start.
    WHEN is_ready AND restarts < $many_restarts THEN 'info'
    WHEN NOT is_ready AND restarts < $least_restarts AND pod_age_minutes < $grace_minutes THEN 'info'
  END AS severity,
  -- A termination message is often the end of the log too, and an Insights archive has nothing else.
  coalesce(lines, string_split(rtrim(exit_message, chr(10)), chr(10))) AS output,
  output[greatest(len(output) - $log_lines, 0) + 1:] AS last_log_lines,
  -- In a must-gather each line starts with a timestamp.
  [regexp_replace(line, '^\d{4}-\S+Z( |$)', '') FOR line IN last_log_lines] AS texts,
  [text FOR text IN texts IF regexp_matches(text, '\S')][-1] AS last_line, error,
  coalesce(log_tails.source_path, restarted.source_path) AS source_path,
  coalesce(error_line, first_line + len(lines) - 1) AS source_line
FROM restarted
LEFT JOIN log_tails USING (namespace, pod, container)
WHERE is_backing_off OR is_fast_loop OR is_slow_loop
ORDER BY is_clean_exit IS TRUE, lines IS NULL, restarted.restarts DESC, pod DESC;
