/*
id: operator-subscription-left-over
title: A Subscription remains for an operator that is now deployed directly
area: operators
severity: warning
needs: [Subscription, Deployment]
gaps: operator_deployment_gaps
suspects: olm_subscriptions
why: OLM may install the operator again from the Subscription, and it would then compete with the direct deployments.
remedy: Delete the Subscription, then any CSV that it has installed since. Keep the CRDs.
references:
  - https://github.com/stackrox/acs-fleet-manager/tree/f7a5ac44/fleetshard/pkg/central/operator
*/
SELECT
  'Subscription' AS kind, namespace, name,
  format(
    'Subscription {} has no CSV in the input, but may install {} beside the directly deployed {}.',
    qualified(namespace, name), package, listed_refs(instances)
  ) AS message,
  instances AS related,
  ['oc delete ' || oc_target('subscription.operators.coreos.com', namespace, name)] AS commands
FROM operator_leftover_subscriptions;
