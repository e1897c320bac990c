/*
title: A component calls a Service that is missing or has no ready pod
severity: warning
needs: [[ClusterOperator, Pod]]
gaps: failure_report_gaps
explains: [symptoms]
caused_by: [crash-loop, image-pull-failing, pod-unschedulable, replicas-short]
symptom_of: [$backend]
subject: Service/$service_namespace/$service
related: [$backend]
message: >-
  {{subject}} {{pick variant missing="does not exist" else="has no ready endpoint"}}
  {{#if (eq variant "stopped")}}because {{backend}} is scaled to zero{{/if}}
  {{#if (eq variant "unselected")}}because its selector matches no workload{{/if}}, so calls to it fail. {{> reported-by}}
why: A Service with no ready pod refuses connections, and its clients fail with it.
remedy: Make the pods of {{backend}} ready. The clients recover by themselves.
variants:
  missing:
    remedy: Create the Service again from its manifest or operator, or correct its name in the client.
  stopped:
    remedy: Find out why {{backend}} was scaled down, and scale it up again.
    commands: ["oc scale {{backend}} --replicas=1"]
  unselected:
    remedy: Make spec.selector of the Service match the labels of the pods that should serve it, or deploy them again.
    commands: ["oc get pods -n {{service_namespace}} --show-labels", "oc edit {{subject}}"]
evidence: [reported_by: reporter, message]
references:
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
*/
SELECT
  failure.*, backend,
  CASE
    WHEN service_state = 'missing' THEN 'missing'
    WHEN backend IS NULL THEN 'unselected'
    WHEN wanted_pods = 0 THEN 'stopped'
  END AS variant
FROM network_errors AS failure
LEFT JOIN service_backends AS backends ON (backends.namespace, backends.service) = (service_namespace, failure.service)
WHERE error IN ('connection', 'lookup') AND target = 'service' AND service_state IN ('missing', 'empty')
  -- A workload that cannot reach its own Service is down for another reason.
  AND backend IS DISTINCT FROM reporter
  -- Static and bare pods have no workload.
  AND (backend IS NOT NULL OR service_state = 'missing' OR service_namespace NOT IN (SELECT namespace FROM unready_pods))
ORDER BY wanted_pods = 0, position, backend;
