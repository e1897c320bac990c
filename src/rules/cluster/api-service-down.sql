/*
title: An aggregated API is not available
severity: critical
needs: [APIService]
parameters:
  upgrade_grace_minutes: 10
gaps: api_service_gaps
caused_by: [node-not-ready, crash-loop, image-pull-failing, out-of-memory, replicas-short]
explains: [cluster-operator-unhealthy, stuck-terminating, garbage-collector-stuck, resource-quota-not-calculated]
alerts: [KubeAggregatedAPIDown, KubeAggregatedAPIErrors, AggregatedAPIDown, AggregatedAPIErrors]
subject: APIService/$first_api
symptom_of: [APIService/$api, $suspects]
message: >-
  {{plural all.api "API" "APIs"}} {{all.api}} {{plural all.api "has" "have"}} been unavailable
  {{forHowLong since}}{{quote (or message reason)}}
impact: Requests for {{all.api}} fail, and namespaces cannot finish being deleted.
why: >-
  Requests for the API fail, and so does discovery. Until it is back, no namespace can finish being deleted, because
  nothing can tell whether the namespace still holds objects of that API.
remedy: >-
  Bring back the pods behind Service {{namespace}}/{{service}}.
  {{#unless operator}}If what served the API was uninstalled, delete the APIService.{{/unless}}
variants:
  orphaned:
    remedy: >-
      Service {{namespace}}/{{service}} is gone. If what served the API was uninstalled, delete the APIService that it
      left behind; that deletes no data. Otherwise install it again.
    commands: ["oc delete apiservice {{all.api}}"]
  unreachable:
    remedy: >-
      The pods are ready, but kube-apiserver gets no answer from them. It connects from the host network of the control
      plane nodes, so allow that in the NetworkPolicies of {{namespace}}. If none blocks it, repair the pod network
      between the nodes: open UDP port 6081 for OVN-Kubernetes or 4789 for OpenShift SDN, and check the MTU.
    commands: ["oc get networkpolicies -n {{namespace}}"]
  unauthorized:
    remedy: >-
      The server does not accept kube-apiserver's client certificate, usually because it has not read the rotated CA in
      the ConfigMap kube-system/extension-apiserver-authentication. Restart the pods behind Service
      {{namespace}}/{{service}}, and check that their service account may read that ConfigMap.
related: [APIService/$api, Service/$namespace/$service, $suspects]
affects: [Namespace/$stuck_namespaces, ClusterOperator/$operator, KubeControllerManager/cluster]
evidence: []
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeAggregatedAPIErrors.md
*/
WITH api_services AS (
  SELECT object_id, body->>'$.spec.service.namespace' AS namespace, body->>'$.spec.service.name' AS service
  FROM objects
  WHERE kind = 'APIService'
),
stuck AS (
  SELECT list(name) AS stuck_namespaces
  FROM conditions
  WHERE kind = 'Namespace' AND type = 'NamespaceDeletionDiscoveryFailure' AND status = 'True'
)
SELECT
  name AS api, namespace, service, reason, message, since, known_captured_at, suspects, operator, stuck_namespaces,
  CASE
    -- An operator makes its Service again, so its APIService must stay.
    WHEN reason = 'ServiceNotFound' AND operator IS NULL AND NOT starts_with(service, 'packageserver')
      AND api NOT LIKE '%.openshift.io' THEN 'orphaned'
    WHEN reason <> 'FailedDiscoveryCheck' OR len(suspects) > 0 THEN NULL
    WHEN regexp_matches(message, '(?i)timeout|deadline exceeded|no route to host') THEN 'unreachable'
    WHEN regexp_matches(message, ': 40[13]$') THEN 'unauthorized'
  END AS variant,
  -- The APIs of one service make one finding.
  min(name) OVER (PARTITION BY namespace, service) AS first_api,
  if(is_installing OR (is_upgrading AND is_recent(since, known_captured_at, $upgrade_grace_minutes)), 'info', NULL)
    AS severity
FROM unhealthy_conditions
JOIN api_services USING (object_id)
LEFT JOIN backend_suspects('api_services') USING (namespace, service)
LEFT JOIN operator_namespaces USING (namespace)
CROSS JOIN stuck
ORDER BY api, operator;
