/*
id: operator-subscription-duplicate
title: A namespace subscribes to one package more than once
area: operators
severity: critical
needs: [Subscription]
suspects: olm_subscriptions
why: >-
  OLM resolves a namespace's Subscriptions together and allows one CSV of a package. Duplicates can make that
  unsatisfiable, which stops the installs and upgrades of every operator there.
remedy: Delete all but one of the Subscriptions. That leaves the installed operator in place.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/tree/master/pkg/controller/registry/resolver
*/
WITH repeated AS (
  SELECT
    namespace, package,
    list(ref('Subscription', namespace, name) ORDER BY created_at, name) AS subscriptions,
    list_distinct(flatten(list([installed_csv, current_csv]))) AS csvs
  FROM olm_subscriptions
  WHERE package IS NOT NULL
  GROUP BY namespace, package
  HAVING count(*) > 1
)
SELECT
  unnest(subscriptions[-1]),
  format('{} Subscriptions ask for the package {}: {}.', len(subscriptions), package, listed_refs(subscriptions))
    AS message,
  subscriptions[:-2] AS related,
  [ref('ClusterServiceVersion', repeated.namespace, each) FOR each IN csvs] AS affects
FROM repeated;
