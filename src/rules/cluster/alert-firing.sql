/*
id: alert-firing
title: An alert is firing
area: cluster
severity: warning
needs: [[alerts, metrics]]
gaps: alert_gaps
caused_by:
  [api-service-down, certificate-expiry, claim-unbound, cluster-operator-unhealthy, crash-loop, drain-blocked,
  etcd-leader-churn, etcd-quorum-at-risk, etcd-slow-disk, etcd-space, image-pull-failing, machine-failed, mount-failing,
  node-not-ready, node-pressure, operator-install-failed, out-of-memory, pod-unschedulable, pool-degraded, pool-stalled,
  replicas-short, upgrade-blocked, upgrade-stuck]
suspects: alerts WHERE state <> 'pending' AND lower(severity) IN ('critical', 'warning')
why: >-
  The cluster's monitoring has seen a problem for long enough to call for attention. It watches rates and trends, which
  the objects in a dump do not show. Alerts that are only pending are left out, and so is Watchdog, which always fires.
remedy: Follow the alert's description.
*/
WITH firing AS (
  SELECT
    *,
    -- Every cluster has this one until someone sets up notifications. A suppressed alert is already known.
    if(state = 'suppressed' OR name = 'AlertmanagerReceiversNotConfigured', 'info', lower(severity)) AS gravity,
    -- The namespace of the object, where `namespace` is that of the exporter.
    coalesce(labels['exported_namespace'], namespace) AS object_namespace,
    -- Beside `name`, `pod` is only the pod that exports the metric.
    if(labels['name'] IS NULL, labels['pod'], NULL) AS pod,
    CASE
      WHEN name LIKE 'ClusterOperator%' AND labels['name'] = 'version' THEN 'ClusterVersion'
      WHEN name LIKE 'ClusterOperator%' THEN 'ClusterOperator'
      WHEN name LIKE '%AggregatedAPI%' THEN 'APIService'
      WHEN name LIKE 'Csv%' THEN 'ClusterServiceVersion'
      WHEN name LIKE 'MachineWith%' OR name = 'MachineNotYetDeleted' THEN 'Machine'
    END AS named_kind
  FROM alerts
  WHERE state IN ('firing', 'suppressed') AND lower(severity) IN ('critical', 'warning')
    AND name NOT IN ('Watchdog', 'DeadMansSwitch')
),
label_kinds (label, kind, is_namespaced) AS (
  VALUES
    ('node', 'Node', false), ('exported_node', 'Node', false), ('pool', 'MachineConfigPool', false),
    ('persistentvolume', 'PersistentVolume', false), ('persistentvolumeclaim', 'PersistentVolumeClaim', true),
    ('deployment', 'Deployment', true), ('statefulset', 'StatefulSet', true), ('daemonset', 'DaemonSet', true),
    ('job_name', 'Job', true), ('cronjob', 'CronJob', true), ('poddisruptionbudget', 'PodDisruptionBudget', true),
    ('horizontalpodautoscaler', 'HorizontalPodAutoscaler', true)
),
-- One row is an object that the labels of an alert name.
mentions AS (
  SELECT name, namespace, ref(kind, if(is_namespaced, object_namespace, NULL), labels[label]) AS object
  FROM firing
  CROSS JOIN label_kinds
  UNION
  SELECT name, firing.namespace, unnest([
    ref('Pod', object_namespace, firing.pod),
    ref(workload_kind, object_namespace, workload_name),
    ref(named_kind, if(named_kind IN ('ClusterServiceVersion', 'Machine'), object_namespace, NULL), labels['name']),
    ref('Node', NULL, if(labels['job'] = 'node-exporter', labels['instance'], NULL)),
    ref('ClusterVersion', NULL, if(name = 'ClusterNotUpgradeable', 'version', NULL))
  ])
  FROM firing
  LEFT JOIN pod_owners AS owner ON (owner.namespace, owner.pod) = (object_namespace, firing.pod)
),
mentioned AS (
  SELECT name, namespace, list(object ORDER BY object) AS related
  FROM mentions
  WHERE object.kind IS NOT NULL AND object.name <> ''
  GROUP BY ALL
),
-- One row is an alert in one namespace. Its gravest and oldest instance speaks for the rest.
grouped AS (
  SELECT *, count(*) OVER (PARTITION BY name, namespace) AS instances
  FROM firing
  QUALIFY row_number() OVER (
    PARTITION BY name, namespace ORDER BY list_position(['critical', 'warning', 'info'], gravity), since, labels
  ) = 1
)
SELECT
  'Alert' AS kind,
  grouped.namespace,
  grouped.name,
  gravity AS severity,
  concat(
    grouped.name, ' is firing', if(instances > 1, format(' {} times', instances), ''), ' in ' || grouped.namespace,
    if(state = 'suppressed', ', silenced or inhibited', ''),
    quoting(coalesce(description, summary))
  ) AS message,
  related,
  {instances: instances, summary: summary, labels: labels} AS evidence,
  'Follow the alert''s runbook: ' || runbook_url AS remedy,
  since,
  source_path
FROM grouped
LEFT JOIN mentioned ON mentioned.name = grouped.name AND mentioned.namespace IS NOT DISTINCT FROM grouped.namespace;
