-- One row is something by which the cluster itself says that it has SELinux conflicts, or that it has none.
CREATE TABLE selinux_signals AS
SELECT
  'the ConfigMap openshift-config/selinux-conflicts' AS signal,
  coalesce((body->>'$.data.conflictsPresent') = 'True', false) AS says_conflict,
  true AS holds_upgrade,
  []::STRUCT(kind VARCHAR, namespace VARCHAR, name VARCHAR)[] AS pods,
  source_path
FROM objects
WHERE kind = 'ConfigMap' AND namespace = 'openshift-config' AND name = 'selinux-conflicts'

UNION ALL
SELECT format('the Upgradeable condition of {} {}', kind, name), status = 'False', true, [], source_path
FROM conditions
WHERE (kind = 'Storage' AND type = 'SELinuxMountGAReadinessControllerUpgradeable')
  OR (kind = 'ClusterOperator' AND name = 'storage' AND type = 'Upgradeable' AND reason LIKE '%SELinuxMount%')

UNION ALL
-- The warning controller's metric names both pods. Telemetry has only its sum.
SELECT
  'the warning controller''s metric', value > 0, false,
  [
    ref('Pod', labels[side || '_namespace'], labels[side || '_name'])
    FOR side IN ['pod1', 'pod2'] IF labels[side || '_name'] IS NOT NULL
  ],
  source_path
FROM metrics
WHERE name IN (
  'selinux_warning_controller_selinux_volume_conflict',
  'cluster:selinux_warning_controller_selinux_volume_conflict:count'
)
QUALIFY sampled_at IS NOT DISTINCT FROM max(sampled_at) OVER (PARTITION BY name, labels)

UNION ALL
-- An event outlives its cause. It counts while its pod is still waiting, or where the pods were not collected.
SELECT
  'events', true, false,
  if(object_name IS NULL, [], [ref('Pod', event.namespace, object_name)]),
  event.source_path
FROM events AS event
LEFT JOIN pods AS pod ON pod.namespace = event.namespace AND pod.name = object_name
WHERE (
    event.reason IN ('SELinuxLabelConflict', 'SELinuxChangePolicyConflict')
    OR regexp_matches(event.message, 'conflicting SELinux labels of volume|a different SELinux label')
  )
  AND (pod.phase = 'Pending' OR NOT collected('', 'Pod', event.namespace));
