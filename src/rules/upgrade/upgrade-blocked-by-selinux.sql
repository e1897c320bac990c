/*
id: upgrade-blocked-by-selinux
title: The cluster refuses a minor upgrade because of SELinux conflicts
area: upgrade
severity: critical
needs: [ClusterOperator]
upgrade: blocks
caused_by: [selinux-label-conflict, selinux-conflicts-reported]
suspects: upgrade_holds
why: >-
  The storage operator says Upgradeable=False while any pods share a volume under different SELinux labels, since the
  next release would not start them.
remedy: Resolve the conflicts that the SELinux rules report. The condition then clears by itself.
references:
  - https://github.com/openshift/enhancements/blob/master/enhancements/storage/selinuxmount-ga-block-upgrade.md
*/
-- Apart from upgrade-blocked, so that the operator's other reasons are not taken for effects of a conflict.
SELECT
  kind,
  NULL AS namespace,
  name,
  if(is_minor_upgrade(version, target_version), 'critical', 'info') AS severity,
  concat('Operator ', name, ' holds back minor upgrades because of SELinux conflicts', quoting(message)) AS message,
  since,
  {reasons: reasons} AS evidence
FROM upgrade_holds
CROSS JOIN cluster
WHERE kind = 'ClusterOperator' AND reasons <> reasons_besides_selinux;
