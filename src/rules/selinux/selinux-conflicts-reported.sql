/*
id: selinux-conflicts-reported
title: The cluster reports SELinux conflicts that the collected pods do not show
area: selinux
severity: critical
needs:
  - [ClusterOperator, ConfigMap, Storage, Event, alerts, metrics]
applies:
  when: >-
    EXISTS (FROM selinux_signals)
    OR (distribution IN ('openshift', 'unknown') AND coalesce(kubernetes_minor = 36, true))
  otherwise: Only OpenShift 4.23 and 5.0 record a verdict of their own.
gaps: selinux_signal_gaps
suspects: selinux_signals WHERE says_conflict
why: >-
  The cluster's own check has found pods that share a volume under different SELinux labels. They stop starting from
  Kubernetes 1.37 (OpenShift 5.1). A default must-gather and a telemetry sample both leave the customer's pods out.
remedy: >-
  Collect the namespaces that use persistent volumes, and analyse them together with this input to learn the pods, the
  volume and the fix.
references:
  - https://github.com/openshift/enhancements/blob/master/enhancements/storage/selinuxmount-ga-block-upgrade.md
  - https://access.redhat.com/solutions/7146569
*/
WITH said AS (
  SELECT
    list_sort(list_distinct(list(signal))) AS signals,
    list_sort(list_distinct(flatten(list(pods)))) AS pods,
    bool_or(holds_upgrade) AS holds_upgrade,
    arg_min(source_path, (NOT holds_upgrade, source_path)) AS source_path
  FROM selinux_signals
  WHERE says_conflict
  HAVING count(*) > 0
),
leads AS (
  SELECT list_sort(list_distinct(list(name))) AS names
  FROM (
    SELECT claim_namespace AS name FROM selinux_unseen_volumes WHERE is_supported IS NOT FALSE
    UNION
    SELECT unnest(pods).namespace FROM said
  )
)
SELECT
  'ClusterOperator' AS kind,
  NULL AS namespace,
  'storage' AS name,
  if((holds_upgrade AND changes_release) OR mounts_all_in_target, 'critical', 'warning') AS severity,
  if(holds_upgrade AND changes_release, 'blocks', settings.upgrade) AS upgrade,
  format(
    'The cluster reports SELinux conflicts through {}. {}',
    abridged(signals),
    if(
      len(pods) > 0,
      'The pods named are ' || abridged([qualified(each.namespace, each.name) FOR each IN pods]) || '.',
      'The pods are probably outside this input.'
    )
  ) AS message,
  [if(len(names) > 0, inspect_command(names), 'oc adm inspect namespaces,persistentvolumes,csidrivers')] AS commands,
  pods AS related,
  {signals: signals} AS evidence,
  source_path
FROM said
CROSS JOIN leads
CROSS JOIN selinux_settings AS settings
WHERE NOT EXISTS (FROM selinux_verdicts WHERE controller_objects);
