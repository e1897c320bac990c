/*
id: selinux-user-conflict
title: Pods share a volume under different SELinux users, and the platform's check misses it
area: selinux
severity: critical
needs: [[Pod, PersistentVolume]]
gaps: selinux_sharing_gaps
upgrade: risks
suspects: selinux_labels GROUP BY volume HAVING count(*) > 1
why: >-
  The warning controller lets an unset SELinux user match any other, but kubelet fills in the node's default, normally
  system_u. So nothing warns of these pods or holds the upgrade back, and from Kubernetes 1.37 (OpenShift 5.1) they
  cannot run on one node.
remedy: Set the same seLinuxOptions.user on every pod on the volume, or on none of them.
references:
  - https://github.com/kubernetes/enhancements/tree/master/keps/sig-storage/1710-selinux-relabeling
*/
SELECT
  kind,
  NULL AS namespace,
  name,
  severity,
  if(settings.mounts_all_in_target, 'risks', NULL) AS upgrade,
  format('{} pods share volume {} under different SELinux users: {}. {}', pod_count, name, examples, consequence)
    AS message,
  related,
  evidence
FROM selinux_verdicts
CROSS JOIN selinux_settings AS settings
WHERE NOT controller_objects AND kubelet_verdict IN ('breaks', 'latent');
