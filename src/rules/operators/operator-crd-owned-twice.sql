/*
id: operator-crd-owned-twice
title: Two operators installed by OLM own the same CRD
area: operators
severity: critical
needs: [ClusterServiceVersion]
caused_by: [operator-subscription-duplicate]
suspects: olm_csvs
why: >-
  OLM allows a CRD one owner in a namespace, and one among OperatorGroups whose namespaces overlap. It fails the other
  CSV, whose operator is then neither installed nor upgraded.
remedy: >-
  Delete the Subscription and then the CSV of the one that is not wanted, or give the two OperatorGroups separate
  namespaces. Keep the CRDs.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/tree/master/pkg/controller/operators/olm
*/
SELECT
  'ClusterServiceVersion' AS kind, namespace, name,
  concat(
    'CSV ', qualified(namespace, name),
    if(
      rivals IS NULL,
      ' claims APIs that another operator provides.',
      format(' owns {} in the same namespaces as {}.', abridged(crds), listed_refs(rivals))
    ),
    CASE WHEN is_refused THEN format(' OLM has failed it with {}.', reason) END
  ) AS message,
  rivals AS related,
  {crds: crds, reason: reason, message: conflict.message} AS evidence,
  unsettled_since AS since
FROM olm_ownership_conflicts AS conflict;
