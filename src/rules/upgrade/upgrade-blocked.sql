/*
id: upgrade-blocked
title: The cluster refuses a minor upgrade
area: upgrade
severity: critical
needs: [ClusterVersion, ClusterOperator]
upgrade: blocks
suspects:
  - upgrade_holds
  - objects WHERE kind = 'ConfigMap' AND name = 'admin-gates' AND contains(body, '"ack-')
why: >-
  The cluster version operator starts no upgrade to the next minor release while an operator says Upgradeable=False, or
  while an administrator's acknowledgement is missing. Patch releases are not held back.
remedy: Do what the message asks. The condition then clears by itself.
*/
WITH settings AS (
  SELECT name, try_cast(body->'data' AS MAP(VARCHAR, VARCHAR)) AS data
  FROM objects
  WHERE kind = 'ConfigMap'
    AND (namespace, name) IN (('openshift-config-managed', 'admin-gates'), ('openshift-config', 'admin-acks'))
),
-- One row is a gate of the installed release that nobody has acknowledged.
open_gates AS (
  SELECT gate.key, gate.value AS message
  FROM (SELECT unnest(map_entries(data)) AS gate FROM settings WHERE name = 'admin-gates')
  JOIN settings AS acks ON acks.name = 'admin-acks' AND acks.data[gate.key] IS DISTINCT FROM 'true'
  JOIN update_status ON major_minor(regexp_extract(gate.key, '^ack-(.+)', 1)) = major_minor(completed_version)
),
holds AS (
  SELECT
    kind, NULL AS namespace, name, NULL AS key, message, since, reasons,
    'Operator ' || name || ' holds back' AS holder
  FROM upgrade_holds
  WHERE kind = 'ClusterOperator' AND len(reasons_besides_selinux) > 0
  UNION ALL BY NAME
  SELECT
    'ConfigMap' AS kind, 'openshift-config' AS namespace, 'admin-acks' AS name, key, message,
    'The missing acknowledgement ' || key || ' holds back' AS holder
  FROM open_gates
  UNION ALL BY NAME
  -- The ClusterVersion repeats the others, so it is news only where the input lacks them.
  SELECT
    kind, name, nullif(type, 'Upgradeable') AS key, message, since, reasons,
    'The cluster version operator holds back' AS holder
  FROM upgrade_holds
  WHERE kind = 'ClusterVersion' AND CASE type
    WHEN 'Upgradeable' THEN (SELECT count(*) FROM upgrade_holds) = 1 AND NOT EXISTS (FROM open_gates)
    WHEN 'UpgradeableClusterOperators' THEN NOT EXISTS (FROM upgrade_holds WHERE kind = 'ClusterOperator')
    WHEN 'UpgradeableAdminAckRequired' THEN NOT EXISTS (FROM open_gates)
    ELSE true
  END
),
judged AS (
  SELECT
    holds.*,
    is_minor_upgrade(version, target_version) AS is_in_the_way,
    is_installing
      OR list_has_all(['PoolUpdating', 'UpdateInProgress', 'ClusterVersionUpdating'], reasons) IS TRUE AS is_passing
  FROM holds
  CROSS JOIN cluster
  CROSS JOIN update_status
)
SELECT
  kind,
  namespace,
  name,
  key,
  if(is_in_the_way AND NOT is_passing, 'critical', 'info') AS severity,
  if(is_in_the_way, if(is_passing, 'risks', 'blocks'), NULL) AS upgrade,
  concat(
    holder, ' minor upgrades', if(is_passing, ' until the current rollout ends', ''),
    quoting(coalesce(message, reasons[1]))
  ) AS message,
  since,
  {reasons: reasons} AS evidence,
  if(kind = 'ConfigMap', 'Make the checks that the gate describes, and only then acknowledge it.', NULL) AS remedy,
  [if(
    kind <> 'ConfigMap',
    'oc adm upgrade',
    'oc patch configmap/admin-acks -n openshift-config --type=merge -p '
      || shell_word(json_object('data', json_object(key, 'true'))::VARCHAR)
  )] AS commands
FROM judged;
