-- One row is a cluster operator, or the ClusterVersion, that says `Upgradeable=False`.
CREATE TABLE upgrade_holds AS
SELECT
  kind, name, message, since,
  -- An operator joins the reasons of its controllers with `::`.
  string_split(coalesce(reason, ''), '::') AS reasons,
  [each FOR each IN reasons IF each NOT LIKE '%SELinuxMount%'] AS reasons_besides_selinux
FROM conditions
WHERE api_group = 'config.openshift.io' AND kind IN ('ClusterOperator', 'ClusterVersion')
  AND type = 'Upgradeable' AND status = 'False';

-- Whether the target is a later minor release. `Upgradeable=False` lets patch releases through.
CREATE MACRO is_minor_upgrade(version, target_version) AS
  coalesce(major_minor(target_version) > major_minor(version), true);
