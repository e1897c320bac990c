/*
id: operator-resource-unserved
title: No version of the operator serves a custom resource
area: operators
severity: critical
needs: [Deployment]
gaps: operator_gaps
caused_by: [crash-loop, image-pull-failing, operator-selector-unusable, operator-service-account-missing]
suspects: operator_resources
why: >-
  The resource's operands keep running, but nothing repairs, upgrades or removes them, and changes to it are ignored.
  Its status still shows what the last reconciler wrote.
remedy: Relabel the resource to match the selector of a running version, or restore the version that served it.
references:
  - https://github.com/stackrox/stackrox/blob/master/operator/cmd/main.go
*/
WITH selectors AS (
  SELECT family, scope.kind, list({deployment: name, selector: selector} ORDER BY id) AS selectors
  FROM operator_scopes AS scope
  JOIN operator_instances USING (id, family)
  GROUP BY family, scope.kind
)
SELECT
  kind, namespace, name,
  format(
    '{} {} {}.', kind, qualified(namespace, name),
    CASE
      WHEN claimants IS NOT NULL THEN format('is left to {}, with no working replica', listed_refs(claimants))
      WHEN installs IS NOT NULL
        THEN format('is in the scope of no installation of {} ({})', profile, listed_refs(installs))
      ELSE format('has no operator, since {} is not deployed', profile)
    END
  ) AS message,
  claimants AS related,
  {labels: to_json(labels), selectors: selectors} AS evidence
FROM operator_unserved
LEFT JOIN selectors USING (family, kind);
