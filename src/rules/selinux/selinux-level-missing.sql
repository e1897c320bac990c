/*
id: selinux-level-missing
title: A shared volume is mounted with SELinux options that set no level
area: selinux
severity: info
needs: [[Pod, PersistentVolume]]
gaps: selinux_sharing_gaps
suspects: selinux_labels WHERE label <> '' AND level = ''
why: >-
  When options are set but the level is not, kubelet draws a random level for each mount, so even identical pods or
  containers may clash once volumes are labelled by mount option. This follows from kubelet's code and has not been
  seen on a cluster, so confidence is low.
remedy: Add one level to the seLinuxOptions of all these pods, or set their seLinuxChangePolicy to Recursive.
references:
  - https://github.com/kubernetes/enhancements/tree/master/keps/sig-storage/1710-selinux-relabeling
*/
SELECT
  'PersistentVolume' AS kind,
  NULL AS namespace,
  min(pv) AS name,
  format(
    '{} containers mount volume {} as {}, with no level. They may clash under Kubernetes 1.37; confidence is low.',
    sum(labelled_containers), min(pv), min(label)
  ) AS message,
  list(ref('Pod', namespace, pod) ORDER BY namespace, pod) AS related,
  {volume: volume, confidence: 'low'} AS evidence
FROM selinux_labels
ANTI JOIN (FROM selinux_verdicts WHERE controller_objects OR kubelet_verdict IN ('breaks', 'latent')) USING (volume)
WHERE pv IS NOT NULL AND label <> '' AND level = ''
GROUP BY volume
HAVING sum(labelled_containers) > 1;
