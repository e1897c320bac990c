/*
id: etcd-space
title: etcd has raised an alarm, or its database is too large
area: etcd
severity: warning
needs: [etcd]
gaps: etcd_space_gaps
parameters:
  full_percent: 80
  reclaimable_percent: 45 # Where OpenShift's etcd operator starts to defragment
  large_gib: 1
explains: [cluster-operator-unhealthy, upgrade-stuck]
suspects:
  - etcd_alarms
  - etcd_databases WHERE full_percent > $full_percent OR size_bytes > $large_gib * 2 ** 30
why: >-
  When a member's database file reaches the quota, etcd raises an alarm and accepts only reads and deletions until
  someone clears it. Deleted data keeps its room in the file until the member is defragmented.
remedy: >-
  Defragment the members one at a time, the leader last. If most of the file is in use, first delete the objects that
  fill it; etcd_info/object_count.json counts them by resource.
references:
  - https://docs.redhat.com/en/documentation/red_hat_openshift/4.21/configure-etcd_defrag
*/
-- The members hold the same data, so the worst of them stands for all.
WITH oversized AS (
  SELECT
    *,
    CASE
      WHEN full_percent > $full_percent THEN 'quota'
      WHEN reclaimable_percent > $reclaimable_percent AND size_bytes > $large_gib * 2 ** 30 THEN 'fragmentation'
    END AS problem,
    concat(
      format('The etcd database on {} takes {}, ', member, format_bytes(try_cast(size_bytes AS BIGINT))),
      format('{:.0f}% of its {} quota', full_percent, format_bytes(try_cast(limit_bytes AS BIGINT))),
      format('; defragmenting would free {:.0f}% of it', reclaimable_percent),
      '.'
    ) AS sentence,
    {member: member, size_bytes: size_bytes, used_bytes: used_bytes, quota_bytes: limit_bytes} AS sizes
  FROM etcd_databases
  ORDER BY problem IS NULL, full_percent DESC, member, used_bytes, source_path
  LIMIT 1
),
alarms AS (
  SELECT
    alarm,
    list_sort(list(DISTINCT coalesce(members.name, printf('%x', member_id)))) AS members,
    min(alarms.source_path) AS source_path
  FROM etcd_alarms AS alarms
  LEFT JOIN etcd_members AS members USING (member_id)
  GROUP BY alarm
),
problems AS (
  SELECT
    alarm AS key,
    'critical' AS severity,
    concat_ws(
      ' ', format('etcd refuses writes: its {} alarm is raised on {}.', alarm, abridged(members)), sentence
    ) AS message,
    dependents AS affects,
    sizes AS evidence,
    CASE alarm
      WHEN 'NOSPACE' THEN 'Defragment the members one at a time, the leader last, and delete objects if that frees too '
        || 'little. Then clear the alarm with etcdctl alarm disarm.'
      ELSE 'Do not just clear the alarm. Replace the member that it names, or restore the cluster from a backup.'
    END AS remedy,
    'risks' AS upgrade,
    alarms.source_path
  FROM alarms
  LEFT JOIN oversized ON alarm = 'NOSPACE' AND problem IS NOT NULL
  CROSS JOIN etcd_dependents
  UNION ALL BY NAME
  SELECT problem AS key, sentence AS message, sizes AS evidence, source_path
  FROM oversized
  WHERE problem IS NOT NULL AND NOT EXISTS (FROM alarms WHERE alarm = 'NOSPACE')
)
SELECT
  'Etcd' AS kind,
  NULL AS namespace,
  'cluster' AS name,
  * REPLACE (list_concat(affects, etcd_alerts('^etcd.*(Quota|Fragmentation|DatabaseGrowth)'), []) AS affects)
FROM problems;
