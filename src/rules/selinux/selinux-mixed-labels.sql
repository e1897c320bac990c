/*
id: selinux-mixed-labels
title: One pod mounts a volume under several SELinux labels
area: selinux
severity: critical
needs: [[Pod, PersistentVolume]]
gaps: selinux_pod_gaps
upgrade: risks
suspects: selinux_mixed_labels
why: >-
  From Kubernetes 1.37 (OpenShift 5.1) kubelet refuses to start a pod whose containers mount one PersistentVolume under
  different labels, whatever the driver and the change policy. The platform's own check does not hold the upgrade back
  for it.
remedy: >-
  Give the containers that mount the volume the same seLinuxOptions, or give each its own volume. The change policy
  Recursive does not help here.
references:
  - https://github.com/kubernetes/enhancements/tree/master/keps/sig-storage/1710-selinux-relabeling
*/
WITH refused AS (
  -- One row is a workload and one of its volumes. Labels that differ only in role or type are one to kubelet.
  SELECT
    namespace, workload_kind, workload_name, volume,
    list_sort(list_distinct(flatten(list(labels)))) AS labels,
    list(ref('Pod', namespace, pod) ORDER BY pod) AS related,
    bool_or(enforced_now(settings, is_single_pod)) AS breaks_now
  FROM selinux_mixed_labels
  JOIN pod_owners USING (namespace, pod)
  CROSS JOIN selinux_settings AS settings
  WHERE pv IS NOT NULL AND list_unique([if(each LIKE '%:', each, kubelet_label(each)) FOR each IN labels]) > 1
  GROUP BY ALL
)
SELECT
  workload_kind AS kind,
  namespace,
  workload_name AS name,
  volume AS key,
  if(breaks_now OR mounts_all_in_target, 'critical', 'warning') AS severity,
  if(mounts_all_in_target, 'risks', NULL) AS upgrade,
  format(
    'The containers of {} {} mount volume {} under several SELinux labels ({}), so it {}.{}',
    workload_kind, qualified(namespace, workload_name), volume,
    abridged([coalesce(nullif(each, ''), 'no label') FOR each IN labels]),
    if(breaks_now, 'cannot start', 'will not start under Kubernetes 1.37 (OpenShift 5.1)'), caveat
  ) AS message,
  if(workload_kind = 'Pod', [], ['oc edit ' || oc_target(workload_kind, namespace, workload_name)]) AS commands,
  related,
  {volume: volume, labels: labels, breaks_now: breaks_now} AS evidence
FROM refused
CROSS JOIN selinux_settings;
