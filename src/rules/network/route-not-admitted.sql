/*
id: route-not-admitted
title: No router admits a platform route
area: network
severity: critical
needs: [Route]
parameters:
  grace_minutes: 5
caused_by: [ingress-down]
explains: [cluster-operator-unhealthy]
suspects: >-
  objects WHERE kind = 'Route' AND list_contains(
    from_json(to_json(body->'$.status.ingress[*].conditions[*]'), '[{"type": "VARCHAR", "status": "VARCHAR"}]'),
    {type: 'Admitted', status: 'True'}
  ) IS NOT TRUE
why: >-
  A route that no router admits gets no traffic. The platform's routes lead to the console, the OAuth server and
  monitoring.
remedy: >-
  If an older route claims the host, remove or rename that one. If no router has answered, check the route and
  namespace selectors of the ingress controllers.
*/
WITH platform_routes AS (
  SELECT namespace, name, created_at, body->>'$.spec.host' AS host, flatten([
    coalesce(router.conditions, []) FOR router IN from_json(body->'$.status.ingress', '[{"conditions": [{
      "type": "VARCHAR", "status": "VARCHAR", "reason": "VARCHAR", "message": "VARCHAR"
    }]}]')
  ]) AS answers
  FROM objects
  WHERE kind = 'Route' AND api_group = 'route.openshift.io' AND starts_with(namespace, 'openshift-')
    AND deleted_at IS NULL
),
-- With several routers, one that admits the route is enough.
judged AS (
  SELECT *, list_max([
    {is_admitted: each.status = 'True', reason: each.reason, message: each.message}
    FOR each IN answers IF each.type = 'Admitted' AND each.status IS NOT NULL
  ]) AS best
  FROM platform_routes
)
SELECT
  'Route' AS kind,
  namespace,
  name,
  if(is_installing, 'info', 'critical') AS severity,
  concat(
    'Route ', qualified(namespace, name), ' for ' || host,
    if(best IS NULL, ' has no answer from any router', ' is refused by every router that answered'),
    quoting(coalesce(best.message, best.reason))
  ) AS message,
  if(best IS NULL, [ref('IngressController', 'openshift-ingress-operator', 'default')], []) AS related,
  [ref('ClusterOperator', NULL, regexp_replace(namespace, '^openshift-', ''))] AS affects,
  {host: host, reason: best.reason} AS evidence,
  ['oc describe ' || oc_target('Route', namespace, name)] AS commands
FROM judged
CROSS JOIN cluster
CROSS JOIN update_status
WHERE best.is_admitted IS NOT TRUE AND created_at <= captured_at - to_minutes($grace_minutes);
