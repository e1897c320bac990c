/*
title: The cluster has an unsupported configuration
severity: warning
needs: [ClusterVersion]
gaps: configuration_gaps
upgrade: risks
explains: [upgrade-blocked]
alerts: [TechPreviewNoUpgrade]
message: "{{subject}} has unsupported overrides of {{settings}}."
why: >-
  These settings take a part of the platform out of its operator's hands, or turn on features that are not ready. The
  cluster may then behave like no other, and some of them stop upgrades.
remedy: >-
  Remove spec.unsupportedConfigOverrides, unless support asked for it. The operator then rolls out its own settings.
commands:
  - >-
    oc patch {{resource}} {{name}} {{#if namespace}}-n {{namespace}}{{/if}} --type=merge
    -p '{"spec":{"unsupportedConfigOverrides":null}}'
variants:
  overrides:
    message: >-
      {{subject}} leaves {{settings}} unmanaged, which blocks
      {{#if blocks_patches}}every upgrade{{else}}minor upgrades{{/if}}.
    remedy: Remove spec.overrides from the ClusterVersion. Its operator then undoes any changes to those objects.
    commands:
      - >-
        oc patch {{subject}} --type=json -p '[{"op":"remove","path":"/spec/overrides"}]'
  installing:
    severity: info
    message: "{{subject}} leaves {{settings}} unmanaged while the cluster installs."
    remedy: Leave spec.overrides alone until the installation has finished, and remove any that remain then.
    commands: []
  featureSet:
    message: "{{subject}} turns on {{settings}} permanently."
    remedy: This cannot be undone. To upgrade, move the workloads to a new cluster.
    commands: []
  managementState:
    message: "{{subject}} is Unmanaged, so its operator leaves it alone."
    remedy: Set spec.managementState to Managed. The operator then undoes any changes that were made by hand.
    commands:
      - >-
        oc patch {{resource}} {{name}} {{#if namespace}}-n {{namespace}}{{/if}} --type=merge
        -p '{"spec":{"managementState":"Managed"}}'
evidence: [api_group, field]
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/unmanaged-operators.adoc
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
-- One row is a field of a spec, with its unsupported settings and the reason of an `Upgradeable=False` for them.
fields AS (
  SELECT api_group, kind, namespace, name, unnest([
    {
      property: 'overrides', reason: 'ClusterVersionOverrides',
      settings: [concat_ws(' ', each.kind, each.name) FOR each IN spec.overrides IF each.unmanaged]
    },
    {
      property: 'featureSet', reason: 'FeatureGates',
      settings: if(spec.featureSet LIKE '%NoUpgrade', [spec.featureSet], [])
    },
    {
      property: 'managementState', reason: 'Unmanaged',
      settings: if(spec.managementState = 'Unmanaged', [spec.managementState], [])
    },
    {
      property: 'unsupportedConfigOverrides', reason: 'UnsupportedConfigOverrides',
      settings: list_sort(json_keys(spec.unsupportedConfigOverrides))
    }
  ], recursive := true)
  FROM configured
)
SELECT
  fields.kind, namespace, fields.name, api_group, settings,
  lower(fields.kind) || '.' || api_group AS resource,
  'spec.' || property AS field,
  concat(api_group, '/', property) AS key,
  -- The installer overrides what it creates itself, until it has finished.
  if(is_installing AND property = 'overrides', 'installing', nullif(property, 'unsupportedConfigOverrides')) AS variant,
  -- From 4.22, the cluster version operator only warns of overrides in a patch update.
  property = 'overrides' AND coalesce(major_minor(version) < [4, 22], true) AS blocks_patches,
  CASE
    WHEN variant = 'installing' THEN NULL
    WHEN blocks_patches THEN 'blocks'
    WHEN property IN ('overrides', 'featureSet') AND is_minor_upgrade(version, target_version) THEN 'blocks'
    ELSE 'risks'
  END AS upgrade,
  ref(hold.kind, NULL, hold.name) AS affects
FROM fields
LEFT JOIN upgrade_holds AS hold ON contains(array_to_string(hold.reasons, ' '), fields.reason)
CROSS JOIN cluster
CROSS JOIN update_status
WHERE len(settings) > 0;
