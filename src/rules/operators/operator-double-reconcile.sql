/*
id: operator-double-reconcile
title: Two versions of an operator reconcile the same resource
area: operators
severity: critical
needs: [Deployment]
gaps: operator_gaps
caused_by: [operator-olm-install-left-over]
suspects: operator_suspects
why: >-
  Each version rewrites the operands to its own liking, so they flip between versions, restart without end and may be
  downgraded.
remedy: Give each version a label selector that no other's can match, or switch the kind off in all but one.
references:
  - https://github.com/stackrox/stackrox/blob/master/operator/cmd/main.go
*/
WITH contested AS (
  SELECT operator, members, unnest(resources) AS resource FROM operator_pairs WHERE NOT shares_lease
),
-- One row is a resource and all that fight over it.
fights AS (
  SELECT operator, resource, list_sort(list_distinct(flatten(list(members)))) AS rivals FROM contested GROUP BY ALL
),
grouped AS (
  SELECT operator, rivals, list(resource ORDER BY resource) AS resources FROM fights GROUP BY operator, rivals
)
SELECT
  unnest(rivals[1]),
  array_to_string([qualified(each.namespace, each.name) FOR each IN rivals[2:]], ' ') AS key,
  format(
    '{} Deployments of {} ({}) each reconcile {}.', len(rivals), operator, listed_refs(rivals),
    abridged([each.kind || ' ' || qualified(each.namespace, each.name) FOR each IN resources])
  ) AS message,
  rivals[2:] || resources AS related,
  {resources: len(resources)} AS evidence
FROM grouped;
