/*
id: operator-versions-coexist
title: Several versions of an operator run side by side
area: operators
severity: info
needs: [[Deployment, ClusterServiceVersion]]
gaps: operator_deployment_gaps
suspects: operator_suspects
why: >-
  This is no fault while each custom resource has exactly one reconciler. All versions still share the CRDs, so an
  upgrade of one changes the schema for the rest.
remedy: Check that each version keeps to its own resources, and retire versions that are no longer needed.
references:
  - https://github.com/stackrox/acs-fleet-manager/tree/f7a5ac44/fleetshard/pkg/central/operator
*/
-- The families that another rule has something to say about.
WITH troubled AS (
  SELECT family FROM operator_pairs WHERE both_run AND (shares_lease OR kinds IS NOT NULL)
  UNION ALL
  SELECT pair.family
  FROM operator_pairs AS pair JOIN operator_instances ON id IN (one_id, other_id) AND csv IS NULL
  WHERE is_mixed AND may_overlap
  UNION ALL
  SELECT family FROM operator_instances WHERE is_unused OR NOT can_start OR NOT has_account
  UNION ALL
  SELECT family FROM operator_unserved
  UNION ALL
  SELECT family FROM operator_leftover_subscriptions
  UNION ALL
  SELECT family FROM operator_installs SEMI JOIN olm_ownership_conflicts USING (namespace, package)
),
families AS (
  SELECT
    install.operator,
    list(install.subject ORDER BY install.subject) AS members,
    list_sort(list_distinct(list(install.version))) AS versions,
    bool_and(has_known_scope IS TRUE) AS has_known_split,
    bool_and(install.csv IS NOT NULL) AS is_all_olm,
    list({
      name: qualified(install.namespace, install.name), version: install.version,
      manager: if(install.csv IS NULL, 'direct', 'OLM'), resources: resources
    } ORDER BY id) AS installs
  FROM operator_installs AS install
  LEFT JOIN operator_instances USING (id)
  ANTI JOIN troubled ON troubled.family = install.family
  WHERE install.state <> 'stopped'
  GROUP BY install.family, install.operator
)
SELECT
  unnest(members[1]),
  format(
    '{} is installed in {} versions ({}). {}', operator, len(versions), abridged(versions),
    CASE
      WHEN has_known_split THEN 'Their scopes are disjoint.'
      WHEN is_all_olm THEN 'OLM installed them all, and shows no conflict between them.'
      ELSE 'How they split the work is unknown.'
    END
  ) AS message,
  members[2:] AS related,
  {installs: installs} AS evidence
FROM families
WHERE len(versions) > 1;
