-- Always one row: which volumes kubelet labels by mount option, today and in the target release.
CREATE TABLE selinux_settings AS
SELECT
  -- ReadWriteOncePod volumes, from Kubernetes 1.28.
  coalesce(kubernetes_minor >= 28, false) AS mounts_single_pod_now,
  coalesce(kubernetes_minor >= 37, false) OR EXISTS (FROM feature_gates WHERE name = 'SELinuxMount') AS mounts_all_now,
  target_minor >= 37 AS mounts_all_in_target,
  -- The hop of the plan that turns it on.
  CASE WHEN mounts_all_in_target AND coalesce(kubernetes_minor < 37, true) THEN
    if(is_openshift_family, '5.1', '1.37')
  END AS before_release,
  is_minor_upgrade(version, target_version) AS changes_release,
  -- Only OpenShift holds its upgrade back, and only the one that turns the gate on.
  CASE WHEN target_minor >= 37 THEN
    if(distribution = 'openshift' AND coalesce(kubernetes_minor < 37, true), 'blocks', 'risks')
  END AS upgrade,
  distribution = 'openshift' AND coalesce(kubernetes_minor >= 33, true) AS has_namespace_label,
  coalesce(kubernetes_minor >= 33, true) AS has_policy_field,
  -- The API does not tell whether nodes run with SELinux. Those of OpenShift and MicroShift always do.
  is_openshift_family IS NOT TRUE AS assumes_selinux
FROM cluster;

-- Whether kubelet already labels a volume by mount option, given the row above.
CREATE MACRO enforced_now(settings, is_single_pod) AS
  settings.mounts_all_now OR (is_single_pod AND settings.mounts_single_pod_now);
