/*
id: operator-selectors-overlap
title: The scopes of an operator's versions overlap
area: operators
severity: warning
needs: [Deployment]
gaps: operator_scope_gaps
suspects: operator_suspects
why: >-
  A resource that matches both selectors would have two reconcilers. An unset selector matches everything, selectors
  on different label keys can match together, and old releases ignore the selector altogether.
remedy: Give each version a selector with its own value of one label, or switch the kind off in all but one.
references:
  - https://github.com/stackrox/stackrox/blob/master/operator/cmd/main.go
*/
WITH overlapping AS (
  SELECT
    family, operator,
    list_sort(list_distinct(flatten(list(members)))) AS members,
    list_sort(list_distinct(flatten(list(kinds)))) AS kinds,
    flatten(list([one_id, other_id])) AS ids
  FROM operator_pairs
  -- A left-over OLM install, a shared Lease and an actual fight each have a rule of their own.
  WHERE both_run AND kinds IS NOT NULL AND NOT is_mixed AND NOT shares_lease AND resources IS NULL
  GROUP BY family, operator
),
explained AS (
  SELECT
    members, kinds, overlapping.operator,
    list({
      deployment: install.name, kind: scope.kind,
      takes: CASE
        WHEN ignores_selector THEN 'all, since this release ignores ' || selector_variable
        ELSE coalesce(nullif(selector, ''), 'all')
      END
    } ORDER BY id, scope.kind) AS scopes
  FROM overlapping
  JOIN operator_scopes AS scope USING (family)
  JOIN operator_installs AS install USING (id)
  WHERE list_contains(ids, id) AND list_contains(kinds, scope.kind)
  GROUP BY members, kinds, overlapping.operator
)
SELECT
  unnest(members[1]),
  format(
    'One {} could be reconciled by more than one of the {} Deployments {}. The input holds no such resource.',
    array_to_string(kinds, ' or '), operator, listed_refs(members)
  ) AS message,
  members[2:] AS related,
  {scopes: scopes} AS evidence
FROM explained;
