-- One row is a PodDisruptionBudget that covers pods and allows no disruption.
CREATE TABLE closed_budgets AS
WITH parsed AS (
  SELECT namespace, name, from_json(body, '{
    "spec": {"selector": "JSON", "unhealthyPodEvictionPolicy": "VARCHAR"},
    "status": {
      "disruptionsAllowed": "INTEGER", "expectedPods": "INTEGER",
      "currentHealthy": "INTEGER", "desiredHealthy": "INTEGER",
      "conditions": [{"type": "VARCHAR", "lastTransitionTime": "TIMESTAMP"}]
    }
  }') AS budget
  FROM objects
  WHERE kind = 'PodDisruptionBudget' AND api_group = 'policy'
)
SELECT
  namespace,
  name,
  try_cast(budget.spec.selector AS label_selector) AS selector,
  budget.status.expectedPods AS expected,
  coalesce(budget.status.currentHealthy, 0) AS healthy,
  coalesce(budget.status.desiredHealthy, 0) AS required,
  [each.lastTransitionTime FOR each IN budget.status.conditions IF each.type = 'DisruptionAllowed'][1] AS closed_at,
  -- KubeVirt keeps each machine's budget closed, and answers an eviction by migrating the machine.
  starts_with(name, 'kubevirt-disruption-budget-') AS is_closed_by_design,
  required >= expected AND NOT is_closed_by_design AS never_opens,
  budget.spec.unhealthyPodEvictionPolicy IS NOT DISTINCT FROM 'AlwaysAllow' OR healthy >= required AS frees_unready_pods
FROM parsed
WHERE budget.status.disruptionsAllowed = 0 AND expected > 0;
