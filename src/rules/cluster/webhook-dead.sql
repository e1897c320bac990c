/*
id: webhook-dead
title: An admission webhook that fails closed has no backend
area: cluster
severity: critical
needs:
  - [ValidatingWebhookConfiguration, MutatingWebhookConfiguration]
parameters:
  recent_minutes: 30
gaps: webhook_gaps
caused_by: [node-not-ready]
explains: [cluster-operator-unhealthy, replicas-short, stuck-terminating, alert-firing]
suspects: webhook_services WHERE state IS DISTINCT FROM 'served'
why: >-
  The API server refuses every request that the webhook would have seen. When those include pods, nothing new starts,
  and that can include the webhook's own pods.
remedy: >-
  Bring the webhook's pods back. If its operator was uninstalled, save the webhook configuration and then delete it.
*/
-- One row is an event or a standing condition in which something says that it could not call a webhook.
WITH complaints AS (
  SELECT object_kind AS kind, object_namespace AS namespace, object_name AS name, message, first_at AS since
  FROM events
  CROSS JOIN cluster
  WHERE contains(message, 'failed calling webhook') AND is_recent(last_at, captured_at, $recent_minutes)
  UNION ALL
  SELECT kind, namespace, name, message, since FROM conditions WHERE contains(message, 'failed calling webhook')
),
refusals AS (
  SELECT
    hook.namespace, hook.service,
    min(complaint.since) AS since,
    bool_or(regexp_matches(message, 'no endpoints available for service|service \\?"[^"]+" not found')) AS says_dead,
    list_sort(list(DISTINCT if(
      owned.owner_kind IN ('Deployment', 'DeploymentConfig', 'CronJob'),
      ref(owned.owner_kind, owned.namespace, owned.owner_name),
      ref(complaint.kind, complaint.namespace, complaint.name)
    )) FILTER (complaint.kind IS NOT NULL AND complaint.name IS NOT NULL)) AS refused
  FROM complaints AS complaint
  JOIN strict_webhooks AS hook ON hook.webhook = regexp_extract(message, 'failed calling webhook \\?"([^"\\]+)', 1)
  LEFT JOIN workloads AS owned
    ON (owned.kind, owned.namespace, owned.name) = (complaint.kind, complaint.namespace, complaint.name)
  GROUP BY hook.namespace, hook.service
),
dead AS (
  SELECT namespace, service, state, since, refused
  FROM webhook_services
  LEFT JOIN refusals USING (namespace, service)
  -- A namespace that was deleted with its operator is not in the dump, but the API server's errors are.
  WHERE state IN ('missing', 'empty') OR (state IS NULL AND says_dead)
),
hooks AS (
  SELECT
    namespace, service,
    list_sort(list(DISTINCT ref(kind, NULL, configuration))) AS configurations,
    list_sort(list(DISTINCT webhook)) AS webhooks,
    list_sort(list_distinct(flatten(list(resources)))) AS resources
  FROM strict_webhooks
  GROUP BY namespace, service
)
SELECT
  configurations[1].kind AS kind,
  NULL AS namespace,
  configurations[1].name AS name,
  qualified(dead.namespace, service) AS key,
  if(is_installing, 'info', 'critical') AS severity,
  concat(
    'Service ', qualified(dead.namespace, service),
    if(state = 'missing', ' does not exist', ' has no ready backend'),
    ', so webhook ', abridged(webhooks), ' refuses requests for ', abridged(resources), '.',
    ' This has hit ' || nullif(abridged([qualified(each.namespace, each.name) FOR each IN refused]), '') || '.'
  ) AS message,
  since,
  list_concat(configurations[2:], [ref('Service', dead.namespace, service)], suspects) AS related,
  refused AS affects,
  {webhooks: webhooks, resources: resources} AS evidence,
  ['oc get pods,endpointslices -n ' || shell_word(dead.namespace)] AS commands
FROM dead
JOIN hooks USING (namespace, service)
LEFT JOIN backend_suspects('dead') USING (namespace, service)
CROSS JOIN update_status;
