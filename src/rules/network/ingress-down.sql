/*
title: An ingress controller is unavailable or degraded
severity: critical
needs: [IngressController]
parameters:
  grace_minutes: 5
caused_by: [replicas-short]
explains: [cluster-operator-unhealthy]
related: Deployment/openshift-ingress/$router
affects: ClusterOperator/$operators
symptom_of: [$kind/$namespace/$name, Deployment/openshift-ingress/$router]
message: >-
  IngressController {{name}} has been {{pick condition Available="unavailable" Degraded="degraded"}}
  {{forHowLong since}}{{quote (or message reason)}}
impact: >-
  {{#if (eq condition "Available")}}The routes of IngressController {{name}} may not answer
  {{#if (eq name "default")}}, the console and the login among them{{/if}}.{{/if}}
why: >-
  An ingress controller's routers carry the traffic of every route that it serves. For the default controller that
  includes the console and the OAuth server, so users cannot log in.
remedy: >-
  Get the pods of Deployment openshift-ingress/{{router}} ready: they need ready nodes that match spec.nodePlacement of
  the IngressController, one for each replica with HostNetwork. If they are ready, point the wildcard DNS record at the
  load balancer, and that at the routers' nodes on TCP 80 and 443. Make changes in the IngressController: the operator
  reverts edits of the Deployment and the Service.
commands: ["oc get pods,services -n openshift-ingress -o wide", "oc edit {{subject}}"]
evidence: [condition, status, reason]
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/status.go
*/
SELECT
  kind, namespace, name, type AS condition, status, reason, message, since, known_captured_at,
  'router-' || name AS router, if(name = 'default', ['ingress', 'authentication', 'console'], []) AS operators,
  -- The operator has already waited before it says Degraded.
  bool_or(type = 'Degraded') OVER controller OR NOT is_recent(since, known_captured_at, $grace_minutes) AS is_lasting,
  if(is_lasting AND NOT is_installing, 'critical', 'info') AS severity
FROM conditions
JOIN capture_times USING (object_id)
CROSS JOIN update_status
WHERE kind = 'IngressController' AND api_group = 'operator.openshift.io'
  AND (type, status) IN (('Available', 'False'), ('Degraded', 'True'))
WINDOW controller AS (PARTITION BY namespace, name)
-- Unavailable is worse than degraded.
QUALIFY type = min(type) OVER controller;
