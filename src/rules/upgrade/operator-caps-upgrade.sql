/*
id: operator-caps-upgrade
title: An installed operator does not allow the target release
area: upgrade
severity: warning
needs: [ClusterServiceVersion]
applies:
  when: distribution NOT IN ('kubernetes', 'microshift')
  otherwise: Only OpenShift acts on olm.maxOpenShiftVersion.
upgrade: blocks
explains: [upgrade-blocked]
suspects: cluster_service_versions WHERE contains(annotations::VARCHAR, 'olm.maxOpenShiftVersion')
why: >-
  An operator can name the last OpenShift release that it works on. OLM then marks the cluster as not upgradeable to
  any later minor release. It does the same when it cannot read the value.
remedy: Upgrade the operator to a version that supports the target release, or uninstall it, before the cluster.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/openshift/helpers.go
*/
-- Read as text, because a JSON parser turns an unquoted 4.10 into 4.1.
WITH declared AS (
  SELECT
    namespace, name,
    -- OLM reads the annotation that it writes from the catalog. A CSV applied by hand has only the author's.
    annotations['operatorframework.io/properties'] IS NOT NULL AS is_enforced,
    regexp_extract_all(
      coalesce(annotations['operatorframework.io/properties'], annotations['olm.properties']),
      '\{[^{}]*"olm\.maxOpenShiftVersion"[^{}]*\}'
    ) AS properties
  FROM cluster_service_versions
),
caps AS (
  SELECT
    *,
    regexp_extract(properties[1], '"value"\s*:\s*["\\]*([^"\\,}\s]*)', 1) AS cap,
    len(properties) = 1 AND regexp_full_match(cap, 'v?\d+(\.\d+(\.0)?)?') AS is_valid,
    major_minor(cap || '.0') AS release
  FROM declared
  WHERE len(properties) > 0
)
SELECT
  'ClusterServiceVersion' AS kind, namespace, name,
  if(
    is_valid,
    format(
      'Operator {} allows OpenShift {} at most, and the target is {}.', qualified(namespace, name), cap, target_version
    ),
    format(
      'Operator {} does not give olm.maxOpenShiftVersion once, as major.minor, so OLM allows no minor upgrade.',
      qualified(namespace, name)
    )
  ) AS message,
  if(is_enforced, 'blocks', 'risks') AS upgrade,
  [ref('ClusterOperator', NULL, 'operator-lifecycle-manager')] AS affects,
  {max_openshift_version: cap} AS evidence
FROM caps
CROSS JOIN cluster
-- By Kubernetes release, 4.23 and 5.0 are equal, as they are to OLM. Patch upgrades are never held back.
WHERE target_minor > coalesce(kubernetes_minor, 0)
  AND if(is_valid, release < [4] OR kubernetes_minor_of(release) < target_minor, is_enforced);
