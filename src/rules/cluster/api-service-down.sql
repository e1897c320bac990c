/*
id: api-service-down
title: An aggregated API is not available
area: cluster
severity: critical
needs: [APIService]
parameters:
  upgrade_grace_minutes: 10
gaps: api_service_gaps
caused_by: [node-not-ready, crash-loop, image-pull-failing, out-of-memory, replicas-short]
explains: [cluster-operator-unhealthy, stuck-terminating]
suspects: conditions WHERE kind = 'APIService' AND status <> 'True'
why: >-
  Requests for the API fail, and so does discovery. Until it is back, no namespace can finish being deleted, because
  nothing can tell whether the namespace still holds objects of that API.
remedy: Bring back the pods behind the service. If what served the API was uninstalled, delete the APIService.
*/
-- One row is a service, with all the APIs that are down for want of it.
WITH down AS (
  SELECT
    body->>'$.spec.service.namespace' AS namespace,
    body->>'$.spec.service.name' AS service,
    list(objects.name ORDER BY objects.name) AS names,
    min(since) AS since,
    arg_min(coalesce(message, reason), objects.name) AS said
  FROM conditions
  JOIN objects USING (object_id)
  WHERE conditions.kind = 'APIService' AND objects.kind = 'APIService' AND type = 'Available' AND status <> 'True'
  GROUP BY 1, 2
),
undeletable AS (
  SELECT list(ref(kind, NULL, name) ORDER BY name) AS stuck_namespaces
  FROM conditions
  WHERE kind = 'Namespace' AND type = 'NamespaceDeletionDiscoveryFailure' AND status = 'True'
),
responsible AS (
  SELECT namespace, list(ref('ClusterOperator', NULL, operator) ORDER BY operator) AS operators
  FROM operator_namespaces
  GROUP BY namespace
)
SELECT
  'APIService' AS kind,
  NULL AS namespace,
  names[1] AS name,
  if(
    is_installing OR (is_underway AND is_recent(since, captured_at, $upgrade_grace_minutes)), 'info', 'critical'
  ) AS severity,
  concat(
    if(len(names) = 1, 'API ', 'APIs '), abridged(names), if(len(names) = 1, ' has', ' have'), ' been unavailable',
    for_how_long(since, captured_at), quoting(said)
  ) AS message,
  since,
  list_concat(
    [ref('APIService', NULL, each) FOR each IN names[2:]],
    if(service IS NULL, [], [ref('Service', down.namespace, service)]),
    suspects
  ) AS related,
  list_concat(stuck_namespaces, operators) AS affects,
  ['oc get pods,endpointslices -n ' || shell_word(down.namespace)] AS commands
FROM down
LEFT JOIN backend_suspects('down') USING (namespace, service)
LEFT JOIN responsible USING (namespace)
CROSS JOIN undeletable
CROSS JOIN cluster
CROSS JOIN update_status;
