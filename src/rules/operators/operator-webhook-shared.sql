/*
id: operator-webhook-shared
title: Several versions of an operator answer one webhook
area: operators
severity: info
needs: [Deployment, Service, [ValidatingWebhookConfiguration, MutatingWebhookConfiguration]]
gaps: operator_deployment_gaps
suspects: operator_suspects
why: Any version may be asked to validate or default a resource, whichever version reconciles it.
remedy: Narrow the Service's selector to one version, unless all of them judge resources alike.
references:
  - https://github.com/stackrox/acs-fleet-manager/tree/f7a5ac44/fleetshard/pkg/central/operator
*/
WITH called AS (
  SELECT unnest(from_json(body->'$.webhooks', '[{
    "clientConfig": {"service": {"namespace": "VARCHAR", "name": "VARCHAR"}}
  }]')).clientConfig.service AS service
  FROM objects
  WHERE kind IN ('ValidatingWebhookConfiguration', 'MutatingWebhookConfiguration')
),
services AS (
  SELECT namespace, name, from_json(body->'$.spec.selector', '"MAP(VARCHAR, VARCHAR)"') AS selector
  FROM objects
  SEMI JOIN called ON (service.namespace, service.name) = (objects.namespace, objects.name)
  WHERE kind = 'Service' AND api_group = ''
),
backed AS (
  SELECT namespace, services.name, operator, list(subject ORDER BY subject) AS backends
  FROM services
  JOIN operator_installs USING (namespace)
  WHERE state = 'running' AND cardinality(selector) > 0 AND has_labels(pod_labels, selector)
  GROUP BY namespace, services.name, family, operator
  HAVING count(DISTINCT version) > 1
)
SELECT
  'Service' AS kind, namespace, name,
  format(
    'Webhook Service {} is backed by several versions of {}: {}.', qualified(namespace, name), operator,
    listed_refs(backends)
  ) AS message,
  backends AS related
FROM backed;
