/*
title: A node has no room for its update
severity: warning
needs: [[Node, MachineConfigPool]]
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's machines are managed by NodePools in its management cluster.
upgrade: risks
explains: [pool-degraded, pool-stalled]
alerts: [MCDPivotError]
group_by: []
message: The disk is too full for the update {{> on-failing-nodes}}{{quote error}}
why: >-
  An update writes a second copy of the system to /sysroot and a second kernel to /boot before it removes the old ones.
remedy: >-
  See which file system is full. For /boot, remove the previous deployment with `rpm-ostree cleanup -r`, after which the
  node cannot boot back into it. For /sysroot, prune old journals and unused images, which must be pulled again if they
  are needed, or enlarge the disk. The daemon
  retries by itself.
commands:
  - ssh core@{{node}} sudo df -h /boot /sysroot /run
  - ssh core@{{node}} sudo {{#if is_boot_full}}rpm-ostree cleanup -r{{else}}crictl rmi --prune{{/if}}
evidence: [nodes: node, pools: pool]
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonPivotError.md
*/
SELECT *, regexp_matches(error, 'Installing kernel|/boot\b') AS is_boot_full
FROM config_errors
WHERE regexp_matches(error, '(?i)no space left on device|min-free-space')
ORDER BY name;
