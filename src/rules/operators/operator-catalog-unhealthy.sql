/*
id: operator-catalog-unhealthy
title: OLM cannot reach an operator catalog
area: operators
severity: warning
needs: [CatalogSource]
parameters:
  grace_minutes: 10
caused_by: [crash-loop, image-pull-failing]
why: >-
  OLM consults every catalog that a namespace can see when it resolves its Subscriptions, so one dead catalog can stop
  installs and upgrades from the healthy ones too.
remedy: >-
  Look at the catalog's pod, whose image often cannot be pulled. Remove a catalog that is not needed; on a disconnected
  cluster, disable the default ones in OperatorHub/cluster.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/tree/master/pkg/controller/registry
*/
WITH catalogs AS (
  SELECT namespace, name, created_at, from_json(body, '{
    "spec": {"image": "VARCHAR"},
    "status": {"reason": "VARCHAR", "message": "VARCHAR", "connectionState": {"lastObservedState": "VARCHAR"}}
  }') AS fields
  FROM objects
  WHERE kind = 'CatalogSource' AND api_group = 'operators.coreos.com' AND deleted_at IS NULL
),
unready AS (
  SELECT *, coalesce(fields.status.connectionState.lastObservedState, fields.status.reason) AS state
  FROM catalogs
  WHERE state <> 'READY'
),
served AS (
  SELECT
    namespace, labels['olm.catalogSource'] AS name,
    list(ref('Pod', namespace, pods.name) ORDER BY pods.name) AS pods
  FROM pods
  WHERE labels['olm.catalogSource'] IS NOT NULL
  GROUP BY ALL
),
used AS (
  SELECT
    catalog_namespace AS namespace, catalog AS name,
    list_sort(list(ref('Subscription', subscriber.namespace, subscriber.name))) AS subscriptions
  FROM olm_subscriptions AS subscriber
  GROUP BY catalog_namespace, catalog
)
SELECT
  'CatalogSource' AS kind, namespace, name,
  -- An idle connection is opened again when it is needed.
  if(state = 'IDLE' OR date_diff('minute', created_at, captured_at) < $grace_minutes, 'info', 'warning') AS severity,
  concat(
    format('Catalog {} is not ready ({})', qualified(namespace, name), state),
    if(subscriptions IS NULL, '', ', and is the source of ' || counted(len(subscriptions), 'Subscription')),
    '.'
  ) AS message,
  list_concat(pods, subscriptions) AS related,
  {image: fields.spec.image, message: fields.status.message} AS evidence
FROM unready
CROSS JOIN cluster
LEFT JOIN served USING (namespace, name)
LEFT JOIN used USING (namespace, name);
