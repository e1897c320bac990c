/*
id: operator-install-failed
title: OLM has failed to install or upgrade an operator
area: operators
severity: warning
needs: [[ClusterServiceVersion, Subscription, InstallPlan]]
gaps: olm_install_gaps
parameters:
  grace_minutes: 30
caused_by:
  - crash-loop
  - image-pull-failing
  - operator-catalog-unhealthy
  - operator-crd-owned-twice
  - operator-group-broken
  - operator-service-account-missing
  - operator-subscription-duplicate
  - operator-subscription-left-over
why: >-
  The operator is missing, down or held at its old version. OLM does not retry a failed InstallPlan, and a Subscription
  that cannot be resolved holds up all the others in its namespace.
remedy: >-
  Mend the cause that OLM gives. After a failed InstallPlan, delete the Subscription and the unfinished CSV and
  subscribe again. Keep the CRDs.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/tree/master/pkg/controller/operators
*/
WITH clock AS (
  SELECT captured_at - to_minutes($grace_minutes::BIGINT) AS overdue_before FROM cluster
),
plans AS (
  SELECT
    'InstallPlan' AS kind, namespace, name, since, message AS detail, csvs, subscriptions,
    concat(
      if(len(csvs) > 0, format('for {} ', abridged(csvs)), ''), if(phase = 'Failed', 'has failed', 'is still ' || phase)
    ) AS state,
    list_concat(
      [ref('Subscription', namespace, each) FOR each IN subscriptions],
      [ref('ClusterServiceVersion', namespace, each) FOR each IN csvs]
    ) AS related
  FROM olm_install_plans
  CROSS JOIN clock
  WHERE phase = 'Failed' OR (phase IN ('Planning', 'Installing') AND since < overdue_before)
),
-- A CSV or Subscription that only waits for one of those plans is part of that plan's finding.
covered AS (
  SELECT unnest(related) AS object FROM plans
),
subscribers AS (
  SELECT namespace, package, list(ref('Subscription', namespace, name) ORDER BY name) AS subscriptions
  FROM olm_subscriptions
  GROUP BY namespace, package
),
csvs AS (
  SELECT
    'ClusterServiceVersion' AS kind, namespace, name, unsettled_since AS since, message AS detail,
    concat(if(phase = 'Failed', 'has failed', 'is still ' || phase), ' (' || reason || ')') AS state,
    list_concat(subscriptions, [ref('Deployment', namespace, each.name) FOR each IN deployments IF each.name <> ''])
      AS related
  FROM cluster_service_versions
  CROSS JOIN clock
  LEFT JOIN subscribers USING (namespace, package)
  WHERE phase = 'Failed' OR (
    phase IN ('Pending', 'InstallReady', 'Installing') AND unsettled_since < overdue_before
    AND ref('ClusterServiceVersion', namespace, name) NOT IN (FROM covered)
  )
),
troubled AS (
  SELECT
    namespace, name, package, created_at, installed_csv, awaits_approval,
    [
      each FOR each IN true_conditions IF each.type IN ('ResolutionFailed', 'BundleUnpackFailed', 'InstallPlanFailed')
    ][1] AS failure
  FROM olm_subscriptions
  WHERE ref('Subscription', namespace, name) NOT IN (FROM covered)
),
-- OLM writes one failure on every Subscription of the namespace.
subscriptions AS (
  SELECT
    'Subscription' AS kind, namespace, min(troubled.name) AS name,
    min(coalesce(failure.lastTransitionTime, if(failure IS NULL, created_at, NULL))) AS since,
    coalesce(failure.message, failure.reason) AS detail,
    coalesce('reports ' || failure.type, 'has still installed nothing') AS state,
    list(ref('Subscription', namespace, troubled.name) ORDER BY troubled.name)[2:] AS related
  FROM troubled
  CROSS JOIN clock
  WHERE failure IS NOT NULL OR (
    installed_csv IS NULL AND NOT awaits_approval AND created_at < overdue_before
    AND qualified(namespace, package) NOT IN (SELECT qualified(namespace, package) FROM cluster_service_versions)
  )
  GROUP BY namespace, detail, state
)
SELECT
  kind, namespace, name, related, since,
  concat(
    format('{} {} {}', kind, qualified(namespace, name), state),
    coalesce(': ' || left(nullif(detail, ''), 400), '.')
  ) AS message,
  {message: left(detail, 4000)} AS evidence,
  ['oc describe ' || oc_target(kind || '.operators.coreos.com', namespace, name)] AS commands
FROM (FROM plans UNION ALL BY NAME FROM csvs UNION ALL BY NAME FROM subscriptions);
