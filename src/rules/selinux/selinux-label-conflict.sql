/*
id: selinux-label-conflict
title: Pods share a volume under different SELinux labels
area: selinux
severity: critical
needs: [[Pod, PersistentVolume]]
gaps: selinux_sharing_gaps
upgrade: blocks
suspects: selinux_labels GROUP BY volume HAVING count(*) > 1
why: >-
  From Kubernetes 1.37 (OpenShift 5.1) kubelet labels a volume with a mount option, and a node holds one label for each
  volume. A second pod that needs another label, or none, stays in ContainerCreating. OpenShift 5.0 holds back its own
  upgrade while any such pair exists, on one node or not, and does not say which pods they are.
remedy: >-
  Give every pod on the volume the same seLinuxOptions, written identically, or set seLinuxChangePolicy to Recursive on
  every pod that has a label.
references:
  - https://github.com/kubernetes/enhancements/tree/master/keps/sig-storage/1710-selinux-relabeling
  - https://github.com/openshift/enhancements/blob/master/enhancements/storage/selinuxmount-ga-block-upgrade.md
*/
WITH confirmation AS (
  SELECT list_sort(list_distinct(list(signal))) AS signals FROM selinux_signals WHERE says_conflict
)
SELECT
  kind,
  NULL AS namespace,
  name,
  severity,
  settings.upgrade,
  format(
    '{} pods share volume {} under conflicting SELinux {}: {}. {}{}',
    pod_count, name, if(labels_conflict, 'labels', 'change policies'), examples, consequence,
    if(settings.upgrade = 'blocks', ' It blocks the upgrade to OpenShift 5.1.', '')
  ) AS message,
  CASE
    WHEN NOT settings.has_policy_field THEN
      'Give every pod on the volume the same seLinuxOptions, written identically. From Kubernetes 1.33 (OpenShift '
      || '4.20) you can instead set seLinuxChangePolicy to Recursive on every pod that has a label.'
    WHEN needs_only_new_pods THEN
      'Recreate the labelled pods. Their namespace already asks for the policy Recursive, which only new pods get.'
    WHEN policies_differ THEN
      'Set securityContext.seLinuxChangePolicy to Recursive on every pod that has a label, and recreate them. '
      || 'Setting it on only some leaves the conflict.'
    WHEN differ_only_in_order THEN
      'Write the categories of the level in the same order in every pod: levels are compared as text. '
      || 'Or set seLinuxChangePolicy to Recursive on all of them and recreate them, as the commands do.'
    ELSE
      'Give every pod on the volume the same seLinuxOptions (on OpenShift, the same SCC). If they use separate '
      || 'subPaths, set seLinuxChangePolicy to Recursive on all of them and recreate them instead, as the commands '
      || 'do. Keeping them on different nodes does not clear an upgrade block.'
  END AS remedy,
  commands,
  related,
  [ref('ClusterOperator', NULL, 'storage')] AS affects,
  struct_insert(evidence, confirmed_by := signals) AS evidence
FROM selinux_verdicts
JOIN selinux_fixes USING (volume)
CROSS JOIN selinux_settings AS settings
CROSS JOIN confirmation
WHERE controller_objects;
