/*
title: A running container keeps failing its readiness or startup probe
severity: warning
needs: [Pod, Event]
parameters:
  grace_minutes: 10
explains: [replicas-short]
symptom_of: [workload, pod, node]
caused_by: [crash-loop, node-not-ready]
subject: workload
related: [pod]
message: >-
  {{subject}} has {{count rows "pod"}} running but not ready {{forHowLong since}}, as a probe keeps
  failing{{quote message}}
  {{#if error}}Its container {{container}} logs{{quote error}}{{/if}}
why: A pod that is not ready gets no traffic, holds up its rollout, and counts against its PodDisruptionBudget.
remedy: >-
  The program answers, and says that it is not ready. Restore the dependency that the answer or its log names, such as a
  database or the API. If the status is 401, 403 or 404, correct the probe's path.
variants:
  error:
    remedy: >-
      Repair or restore what the logged error names. The pod then becomes ready by itself, and deleting it does not
      help.
  refused:
    remedy: >-
      Nothing listens on that port. Make the probe's port the program's, and have it listen on all addresses. If they
      agree, the program is stuck in its start, at the step that its log ends with.
  timeout:
    remedy: >-
      If the container is at its CPU limit, raise that; if it is only slow, raise the probe's timeoutSeconds. If other
      pods on {{node}} time out too, the node is overloaded or its pod network is down.
commands: ["oc logs pod/{{pod}} -n {{namespace}} --all-containers --tail=20"]
evidence: [nodes: node]
references: [https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/prober/prober.go]
*/
SELECT
  pod.namespace, pod.pod, pod.node, message, unready_since AS since, pod.known_captured_at, events.source_path,
  container, error,
  CASE
    WHEN error IS NOT NULL THEN 'error'
    WHEN message LIKE '%connection refused%' THEN 'refused'
    WHEN regexp_matches(message, '(?i)timeout|timed out|deadline exceeded') THEN 'timeout'
  END AS variant
FROM unhealthy_pods AS pod
JOIN events ON (object_kind, object_namespace, object_name) = ('Pod', pod.namespace, pod.pod)
  AND coalesce(object_uid = uid, true)
JOIN capture_times ON capture_times.object_id = events.object_id
JOIN containers ON containers.object_id = pod.object_id AND NOT is_ready
  AND running_since IS NOT NULL AND NOT is_recent(running_since, pod.known_captured_at, $grace_minutes)
LEFT JOIN unready_errors AS logged
  ON (logged.namespace, logged.pod, container) = (pod.namespace, pod.pod, containers.name)
WHERE reason = 'Unhealthy' AND regexp_matches(message, '^(Readiness|Startup) probe')
  AND is_recent(last_at, captured_at, 15)
  AND NOT is_terminating AND NOT is_recent(unready_since, pod.known_captured_at, $grace_minutes)
  -- A guard only mirrors the readiness of a static pod.
  AND pod.pod NOT LIKE '%-guard-%'
QUALIFY row_number() OVER (PARTITION BY pod.object_id ORDER BY times DESC, container, last_at DESC, message) = 1
ORDER BY error IS NULL, pod.pod;
