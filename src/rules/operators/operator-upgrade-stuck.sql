/*
id: operator-upgrade-stuck
title: An operator's upgrade does not finish
area: operators
severity: warning
needs: [ClusterServiceVersion]
parameters:
  grace_minutes: 60
caused_by: [operator-install-failed]
suspects: cluster_service_versions WHERE phase = 'Replacing'
why: >-
  OLM removes the old CSV only once its successor has succeeded. Until then the operator is between versions, and gets
  no further upgrades.
remedy: >-
  Mend what keeps the new CSV from succeeding. If it cannot be mended or is gone, delete the Subscription and the CSVs,
  keep the CRDs, and subscribe again.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/tree/master/pkg/controller/operators/olm
*/
-- One row is a chain with a CSV that is being replaced. Its head is the CSV that the chain leads to.
WITH upgrades AS (
  SELECT
    namespace,
    arg_min(name, (created_at, name)) FILTER (phase = 'Replacing') AS oldest,
    arg_max({name: name, phase: phase, message: message}, (created_at, name)) FILTER (NOT is_superseded) AS head,
    greatest(max(created_at), max(unsettled_since) FILTER (phase = 'Replacing')) AS since
  FROM olm_csvs
  GROUP BY namespace, chain
)
SELECT
  'ClusterServiceVersion' AS kind, namespace, oldest AS name, since,
  format(
    'CSV {} is being replaced, but {}.', qualified(namespace, oldest),
    CASE
      WHEN head IS NULL THEN 'has no successor'
      WHEN head.phase = 'Failed' THEN format('its successor {} has failed', head.name)
      ELSE format(
        'its successor {} has not succeeded in {} minutes', head.name, date_diff('minute', since, captured_at)
      )
    END
  ) AS message,
  CASE WHEN head IS NOT NULL THEN [ref('ClusterServiceVersion', namespace, head.name)] END AS related,
  {successor_phase: head.phase, successor_message: head.message} AS evidence
FROM upgrades
CROSS JOIN cluster
WHERE oldest IS NOT NULL AND CASE
  WHEN head IS NULL THEN collected('operators.coreos.com', 'ClusterServiceVersion', upgrades.namespace)
  WHEN head.phase IN ('Failed', 'Succeeded') THEN head.phase = 'Failed'
  ELSE date_diff('minute', since, captured_at) > $grace_minutes
END;
