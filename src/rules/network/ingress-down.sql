/*
id: ingress-down
title: An ingress controller is unavailable or degraded
area: network
severity: critical
needs: [IngressController]
parameters:
  grace_minutes: 5
caused_by: [replicas-short]
explains: [cluster-operator-unhealthy]
suspects:
  - conditions WHERE kind = 'IngressController' AND (type, status) IN (('Available', 'False'), ('Degraded', 'True'))
why: >-
  Its routers carry the traffic of every route that it serves. For the default controller that includes the console
  and the OAuth server, so users cannot log in.
remedy: Follow the condition that the message names to the router pods, the load balancer or the wildcard DNS record.
*/
-- One row is a controller with its graver fault.
WITH faults AS (
  SELECT *, bool_or(type = 'Degraded') OVER (PARTITION BY namespace, name) AS is_degraded
  FROM conditions
  WHERE kind = 'IngressController' AND api_group = 'operator.openshift.io'
    AND (type, status) IN (('Available', 'False'), ('Degraded', 'True'))
  QUALIFY row_number() OVER (PARTITION BY namespace, name ORDER BY type) = 1
)
SELECT
  kind,
  namespace,
  name,
  -- The operator has already waited before it says Degraded.
  if(is_installing OR (NOT is_degraded AND is_recent(since, captured_at, $grace_minutes)), 'info', 'critical')
    AS severity,
  concat(
    'IngressController ', name, ' has been ', if(type = 'Available', 'unavailable', 'degraded'),
    for_how_long(since, captured_at), quoting(coalesce(message, reason))
  ) AS message,
  [ref('Deployment', 'openshift-ingress', 'router-' || name)] AS related,
  [
    ref('ClusterOperator', NULL, operator) FOR operator IN ['ingress', 'authentication', 'console']
    IF name = 'default'
  ] AS affects,
  {condition: type, status: status, reason: reason} AS evidence,
  ['oc describe ' || oc_target(kind, namespace, name), 'oc get pods,services -n openshift-ingress -o wide'] AS commands,
  since
FROM faults
CROSS JOIN cluster
CROSS JOIN update_status;
