/*
id: unsupported-configuration
title: The cluster has an unsupported configuration
area: cluster
severity: warning
needs: [ClusterVersion]
gaps: configuration_gaps
upgrade: risks
explains: [upgrade-blocked]
suspects: >-
  objects WHERE regexp_matches(api_group, '(config|operator)\.openshift\.io$')
  AND regexp_matches(body, '"[Uu]nmanaged"|NoUpgrade"|"unsupportedConfigOverrides"\s*:\s*\{\s*"')
why: >-
  These settings take a part of the platform out of its operator's hands, or turn on features that are not ready. The
  cluster may then behave like no other, and some of them stop upgrades.
remedy: Remove the setting, unless support asked for it.
*/
WITH configured AS (
  SELECT api_group, kind, namespace, name, from_json(body->'spec', '{
    "overrides": [{"kind": "VARCHAR", "name": "VARCHAR", "unmanaged": "BOOLEAN"}],
    "featureSet": "VARCHAR", "managementState": "VARCHAR", "unsupportedConfigOverrides": "JSON"
  }') AS spec
  FROM objects
  WHERE api_group LIKE '%operator.openshift.io'
    OR (api_group = 'config.openshift.io' AND kind IN ('ClusterVersion', 'FeatureGate'))
),
-- One row is a setting that an object could have. Its `detail` is NULL when the object does not.
settings AS (
  SELECT
    *,
    unnest([
      {
        field: 'overrides', objection: 'ClusterVersionOverrides',
        detail: 'leaves '
          || nullif(abridged([concat(each.kind, ' ', each.name) FOR each IN spec.overrides IF each.unmanaged]), '')
          || ' unmanaged, which blocks every upgrade'
      },
      {
        field: 'featureSet', objection: 'FeatureGates',
        detail: 'turns on ' || if(spec.featureSet LIKE '%NoUpgrade', spec.featureSet, NULL) || ' for good'
      },
      {
        field: 'managementState', objection: 'Unmanaged',
        detail: if(spec.managementState = 'Unmanaged', 'is Unmanaged, so its operator leaves it alone', NULL)
      },
      {
        field: 'unsupportedConfigOverrides', objection: 'UnsupportedConfigOverrides',
        detail: 'has unsupported overrides of '
          || nullif(abridged(list_sort(json_keys(spec.unsupportedConfigOverrides))), '')
      }
    ], recursive := true)
  FROM configured
),
objecting AS (
  SELECT list({object: ref(kind, NULL, name), reason: array_to_string(reasons, ' ')} ORDER BY kind, name) AS holds
  FROM upgrade_holds
)
SELECT
  kind,
  namespace,
  name,
  concat(api_group, '/', field) AS key,
  -- The installer overrides what it creates itself, until it has finished.
  if(is_installing AND field = 'overrides', 'info', 'warning') AS severity,
  CASE
    WHEN severity = 'info' THEN NULL
    WHEN field = 'overrides' OR (field = 'featureSet' AND is_minor_upgrade(version, target_version)) THEN 'blocks'
    ELSE 'risks'
  END AS upgrade,
  format('{} {} {}.', kind, qualified(namespace, name), detail) AS message,
  [each.object FOR each IN holds IF contains(each.reason, objection)] AS affects,
  {api_group: api_group, field: 'spec.' || field} AS evidence,
  if(field = 'featureSet', 'This cannot be undone. To upgrade, move the workloads to a new cluster.', NULL) AS remedy
FROM settings
CROSS JOIN objecting
CROSS JOIN cluster
CROSS JOIN update_status
WHERE detail IS NOT NULL;
