/*
id: operator-olm-install-left-over
title: An operator is installed both through OLM and directly
area: operators
severity: critical
needs: [Deployment]
gaps: operator_deployment_gaps
suspects: operator_suspects
why: >-
  OLM knows nothing of operators that were deployed directly, so it reports no conflict with them. Both reconcile the
  same resources and undo each other's work. Deleting only the Subscription leaves the CSV, and its operator, running.
remedy: Delete the Subscription, then the CSV. Never delete the CRDs, since that deletes every custom resource.
references:
  - https://github.com/stackrox/acs-fleet-manager/tree/f7a5ac44/fleetshard/pkg/central/operator
*/
WITH rivalries AS (
  SELECT
    olm.namespace, olm.csv, olm.package, olm.subject AS olm_subject, olm.state = 'stopped' AS is_stopped,
    list(direct.subject ORDER BY direct.subject) AS rivals,
    bool_and(shares_lease) AS shares_lease,
    bool_or(kinds IS NOT NULL AND NOT shares_lease) AS is_proven
  FROM operator_pairs
  JOIN operator_installs AS olm ON olm.id IN (one_id, other_id) AND olm.csv IS NOT NULL
  JOIN operator_installs AS direct ON direct.id IN (one_id, other_id) AND direct.csv IS NULL
  WHERE may_overlap AND direct.state = 'running'
  GROUP BY olm.namespace, olm.csv, olm.package, olm.subject, olm.state
),
subscribed AS (
  SELECT namespace, package, list(name ORDER BY name) AS subscriptions
  FROM olm_subscriptions
  GROUP BY namespace, package
)
SELECT
  'ClusterServiceVersion' AS kind, namespace, csv AS name,
  if(is_proven AND NOT is_stopped, 'critical', 'warning') AS severity,
  format(
    'OLM still has {} installed, beside the directly deployed {}. {}',
    qualified(namespace, csv), listed_refs(rivals),
    CASE
      WHEN is_stopped THEN 'Its operator is not running now, but OLM may start it.'
      WHEN is_proven THEN 'Their scopes overlap.'
      WHEN shares_lease THEN 'A shared Lease keeps all but one of them idle.'
      ELSE 'Nothing in the input shows that they keep to different resources.'
    END
  ) AS message,
  list_concat(
    rivals,
    if(olm_subject.kind = 'Deployment', [olm_subject], []),
    [ref('Subscription', namespace, each) FOR each IN subscriptions]
  ) AS related,
  list_concat(
    ['oc delete ' || oc_target('subscription.operators.coreos.com', namespace, each) FOR each IN subscriptions],
    ['oc delete ' || oc_target('ClusterServiceVersion', namespace, csv)]
  ) AS commands
FROM rivalries
LEFT JOIN subscribed USING (namespace, package);
