/*
id: operator-group-broken
title: A namespace with Subscriptions does not have exactly one OperatorGroup
area: operators
severity: warning
needs: [Subscription, OperatorGroup]
gaps: olm_operator_group_gaps
suspects: olm_subscriptions
why: >-
  The OperatorGroup tells OLM which namespaces an operator serves. With none or several, install plans wait and CSVs
  fail with NoOperatorGroup or TooManyOperatorGroups.
remedy: Keep exactly one OperatorGroup in the namespace, with target namespaces that its operators support.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/tree/master/pkg/controller/operators/olm
*/
WITH subscribed AS (
  SELECT namespace AS home, list(ref('Subscription', namespace, name) ORDER BY name) AS subscriptions
  FROM olm_subscriptions
  WHERE namespace IS NOT NULL
  GROUP BY namespace
)
SELECT
  'Namespace' AS kind, NULL AS namespace, home AS name,
  format(
    'Namespace {} has {} and {}.', home, counted(len(subscriptions), 'Subscription'),
    if(names IS NULL, 'no OperatorGroup', format('{} OperatorGroups ({})', len(names), abridged(names)))
  ) AS message,
  list_concat([ref('OperatorGroup', home, each) FOR each IN names], subscriptions) AS related
FROM subscribed
LEFT JOIN olm_operator_groups AS operator_group ON operator_group.namespace = home
WHERE len(names) > 1 OR (names IS NULL AND collected('operators.coreos.com', 'OperatorGroup', home));
