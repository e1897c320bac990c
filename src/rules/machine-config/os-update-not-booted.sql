/*
title: A node rebooted into another system than its configuration gives
severity: warning
needs: [[Node, MachineConfigPool]]
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's machines are managed by NodePools in its management cluster.
match:
  - name: ostree-finalize-error
    in: {journal: ostree-finalize-staged}
    pattern: '\berror: (?P<reason>.+)'
  # A must-gather has that journal only for control plane nodes. The daemon repeats the error on every node.
  - name: ostree-finalize-warning
    in: &daemon {log: openshift-machine-config-operator/machine-config-daemon}
    pattern: '[Ff]ailed to finalize previous deployment(?:: (?P<reason>.+))?'
  - name: ostree-status-error
    in: *daemon
    pattern: '^\s*error: (?P<reason>.+)'
upgrade: risks
caused_by: [os-update-out-of-space]
explains: [pool-degraded, pool-stalled]
group_by: []
message: >-
  The booted {{#if is_image}}operating system image is not the one{{else}}kernel arguments are not those{{/if}} of the
  rendered MachineConfig {{> on-failing-nodes}}{{#if reason}}. At shutdown, ostree failed to finish the
  update{{/if}}{{quote (or reason error)}}
why: >-
  A new system is staged first, and made the boot entry while the node shuts down. If that last step fails, or someone
  rolls back or resets the node, it comes up in the old system and the daemon refuses to go on.
remedy: >-
  {{#if is_boot_full}}Free space in /boot, by removing the previous deployment with `rpm-ostree cleanup -r`, after
  which the node cannot boot back into it.
  {{else if is_selinux}}Undo the node's local changes to its SELinux policy, by restoring /etc/selinux from /usr/etc/selinux.
  {{else if reason}}Repair the file or mount that ostree names.
  {{else}}Look in the previous boot's journal of ostree-finalize-staged for why the update was dropped, often a full
  /boot or a changed SELinux policy, and fix that.{{/if}}
  Then create /run/machine-config-daemon-force on one node at a time: the daemon applies the configuration again and
  reboots the node.
commands:
  - oc debug node/{{node}} -- chroot /host journalctl -b -1 -u ostree-finalize-staged
  - "{{#if is_boot_full}}oc debug node/{{node}} -- chroot /host rpm-ostree cleanup -r{{/if}}"
  - oc debug node/{{node}} -- chroot /host touch /run/machine-config-daemon-force
evidence: [nodes: node, pools: pool, error]
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonPivotError.md
  - https://github.com/okd-project/okd/issues/459
*/
WITH logged AS (
  SELECT node, arg_max(groups['reason'], (logged_at, line)) AS logged_error
  FROM log_matches
  WHERE groups['reason'] <> '' AND (
    signature IN ('ostree-finalize-error', 'ostree-finalize-warning')
    -- `rpm-ostree status` gives the error on the line after its warning.
    OR signature = 'ostree-status-error' AND (source_path, line - 1) IN (
      SELECT (source_path, line) FROM log_matches WHERE signature = 'ostree-finalize-warning'
    )
  )
  GROUP BY node
),
annotated AS (
  SELECT
    name AS node,
    nullif(annotations['machineconfiguration.openshift.io/ostree-finalize-staged-failure'], '') AS noted_error
  FROM nodes
)
SELECT
  config_errors.*, contains(error, 'expected target osImageURL') AS is_image,
  regexp_replace(coalesce(shutdown_error, noted_error, logged_error), '^error: ', '') AS reason,
  contains(reason, 'No space left') AND NOT contains(reason, '/etc') AS is_boot_full,
  regexp_matches(reason, '(?i)selinux|semodule') AS is_selinux
FROM config_errors
LEFT JOIN logged USING (node)
LEFT JOIN annotated USING (node)
WHERE is_image OR contains(error, 'missing expected kernel arguments')
ORDER BY reason IS NULL, name;
