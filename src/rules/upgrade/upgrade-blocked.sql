/*
title: The cluster refuses a minor upgrade
severity: critical
needs: [[ClusterVersion, ClusterOperator]]
gaps: FROM missing_kinds(['ClusterVersion.config.openshift.io', 'ClusterOperator.config.openshift.io'])
upgrade: blocks
message: Operator {{name}} {{> blocks-minor-upgrades}}
why: >-
  The cluster version operator starts no upgrade to the next minor release while an operator says Upgradeable=False, or
  while an administrator's acknowledgement is missing. Patch releases are not blocked.
remedy: >-
  {{#if is_permanent}}
    Nothing needs repair if the cluster is meant for trying out features. A NoUpgrade feature set cannot be turned off,
    so workloads that need a later minor release have to move to another cluster.
  {{else if is_temporary}}
    Wait for the rollout to finish. The condition then clears by itself.
  {{else}}
    Resolve what the Upgradeable=False condition reports, and it clears by itself. Do not force the upgrade past it.
  {{/if}}
variants:
  ClusterVersion:
    message: The cluster version operator {{> blocks-minor-upgrades}}
  acknowledgement:
    message: The cluster version operator {{> blocks-minor-upgrades}}
    remedy: >-
      Before the next minor upgrade, make the checks that the message describes. Only then acknowledge them: set
      {{#if ack_key}}{{list all.ack_key}}{{else}}the gate's key, from ConfigMap openshift-config-managed/admin-gates,{{/if}}
      to "true" in ConfigMap openshift-config/admin-acks.
    commands:
      - "{{#unless ack_key}}oc get configmap/admin-gates -n openshift-config-managed -o yaml{{/unless}}"
      - each_row: >-
          {{#if ack_key}}oc patch configmap/admin-acks -n openshift-config --type=merge
          -p '{"data":{ {{~json ack_key}}:"true"}}'{{/if}}
  ConfigMap:
    message: The missing acknowledgement {{key}} {{> blocks-minor-upgrades}}
    remedy: Make the checks that the gate describes, and only then acknowledge it.
    commands:
      - >-
        oc patch {{subject}} --type=merge -p '{"data":{ {{~json key}}:"true"}}'
evidence: [reasons, prerequisite]
references:
  - https://github.com/openshift/enhancements/blob/master/enhancements/update/upgrades-blocking-on-ack.md
*/
WITH direct AS (
  SELECT kind, name, message, since, known_captured_at, reasons, reasons_besides_selinux
  FROM upgrade_holds
  WHERE kind = 'ClusterOperator'
  UNION ALL BY NAME
  SELECT 'ConfigMap' AS kind, 'openshift-config' AS namespace, 'admin-acks' AS name, key, message
  FROM missing_admin_acks
),
summaries AS (
  SELECT
    *,
    count(*) OVER () = 1 AS is_only_condition,
    -- From 4.23 and 5.0, several reasons are a list in one message, and have no conditions of their own.
    if(is_only_condition AND reasons = ['MultipleReasons'], string_split(message, e'\n* ')[2:], []) AS listed
  FROM upgrade_holds
  WHERE kind = 'ClusterVersion'
),
blockers AS (
  FROM direct WHERE kind = 'ConfigMap' OR len(reasons_besides_selinux) > 0
  UNION ALL BY NAME
  -- The ClusterVersion repeats the others, so it is news only where the input lacks them.
  SELECT kind, name, nullif(type, 'Upgradeable') AS key, message, since, known_captured_at, reasons
  FROM summaries
  WHERE CASE
    WHEN reasons = ['ClusterOperatorsNotUpgradeable'] AND NOT collected('config.openshift.io', 'ClusterOperator', NULL)
      THEN true
    WHEN type = 'Upgradeable' THEN is_only_condition AND coalesce(listed, []) = [] AND NOT EXISTS (FROM direct)
    WHEN type = 'UpgradeableClusterOperators' THEN NOT EXISTS (FROM direct WHERE kind = 'ClusterOperator')
    WHEN type = 'UpgradeableAdminAckRequired' THEN NOT EXISTS (FROM missing_admin_acks)
    ELSE true
  END
  UNION ALL BY NAME
  SELECT
    kind, name, split_part(item, ';', 1) AS key, item AS message, since, known_captured_at,
    if(starts_with(item, 'An update is already in progress'), ['UpdateInProgress'], reasons) AS reasons
  FROM (SELECT *, unnest(listed) AS item FROM summaries)
  ANTI JOIN direct ON contains(coalesce(direct.message, ''), trim(item)) OR ends_with(item, nullif(direct.message, ''))
)
SELECT
  blockers.*, reasons[1] AS reason, gate.ack_key,
  if(wants_ack, 'acknowledgement', nullif(kind, 'ClusterOperator')) AS variant,
  is_installing
    OR list_has_all(['PoolUpdating', 'UpdateInProgress', 'ClusterVersionUpdating'], reasons) IS TRUE AS is_temporary,
  regexp_matches(array_to_string(reasons, ' '), 'RestrictedFeatureGates_\w+NoUpgrade') AS is_permanent,
  CASE WHEN is_minor_upgrade(version, target_version) THEN if(is_temporary, 'risks', 'blocks') END AS upgrade,
  CASE
    WHEN upgrade IS DISTINCT FROM 'blocks' THEN 'info'
    -- A feature set was chosen, and has no remedy. It is urgent only for someone who wants the upgrade.
    WHEN is_permanent AND NOT EXISTS (FROM upgrade_ends WHERE is_target_named)
      AND NOT EXISTS (FROM cluster_version_faults WHERE cause = 'precondition') THEN 'warning'
    ELSE 'critical'
  END AS severity,
  (
    SELECT arg_min(id, position)
    FROM due_prerequisites AS due
    WHERE due.is_refused AND (due.ack_key = blockers.key OR regexp_matches(stated, '(?s)' || due.refusal))
  ) AS prerequisite
FROM (
  SELECT
    *, concat_ws(' ', key, array_to_string(reasons, ' '), message) AS stated,
    kind = 'ClusterVersion' AND contains(stated, 'AdminAckRequired') AS wants_ack
  FROM blockers
) AS blockers
CROSS JOIN cluster
CROSS JOIN update_status
-- The condition does not name its gate. The gates that count are those of the last completed release.
LEFT JOIN (SELECT ack_key, refusal FROM due_prerequisites WHERE is_refused) AS gate
  ON wants_ack AND regexp_matches(stated, '(?s)' || gate.refusal)
    AND major_minor(gate.ack_key[5:]) = major_minor(completed_version)
ORDER BY kind, name, key, gate.ack_key;
