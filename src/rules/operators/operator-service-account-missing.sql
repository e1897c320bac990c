/*
id: operator-service-account-missing
title: An operator's ServiceAccount does not exist
area: operators
severity: critical
needs: [Deployment, ServiceAccount]
gaps: operator_account_gaps
explains: [replicas-short]
why: >-
  Admission refuses a pod whose ServiceAccount is missing, and the tokens of running pods stop working. Versions side
  by side share one account, so removing or renaming it stops them all.
remedy: Create the ServiceAccount with its role bindings, or correct serviceAccountName in the Deployment.
references:
  - https://github.com/stackrox/acs-fleet-manager/tree/f7a5ac44/fleetshard/pkg/central/operator
*/
WITH missing AS (
  SELECT namespace, service_account, list(subject ORDER BY subject) AS users
  FROM operator_instances
  WHERE NOT has_account
  GROUP BY namespace, service_account
)
SELECT
  unnest(users[1]),
  service_account AS key,
  format('ServiceAccount {} does not exist, but is used by {}.', service_account, listed_refs(users)) AS message,
  users[2:] AS related
FROM missing;
