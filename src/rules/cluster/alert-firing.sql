/*
title: An alert is firing
severity: warning
needs: [[alerts, metrics]]
gaps: alert_gaps
caused_by:
  [api-service-down, certificate-expiry, claim-unbound, cluster-operator-unhealthy, crash-loop, drain-blocked,
  etcd-leader-churn, etcd-quorum-at-risk, etcd-slow-disk, etcd-space, image-pull-failing, machine-failed, mount-failing,
  node-not-ready, node-pressure, operator-install-failed, out-of-memory, pod-unschedulable, pool-degraded, pool-stalled,
  replicas-short, upgrade-blocked, upgrade-stuck]
subject: Alert/$namespace/$name
symptom_of: [$related]
message: >-
  {{name}} is firing {{#if (gt rows 1)}}{{count rows "time"}}{{/if}} {{#if namespace}}in {{namespace}}{{/if}}
  {{#if (eq state "suppressed")}}, silenced or inhibited{{/if}}{{quote (or description summary)}}
why: >-
  The cluster's monitoring has seen a problem for long enough to call for attention. It watches rates and trends, which
  the state of objects does not show.
remedy: Follow the alert's description.
variants:
  runbook:
    remedy: "Follow the alert's runbook: {{runbook_url}}"
evidence: [instances, summary, labels]
references:
  - https://github.com/openshift/runbooks/blob/master/README.md
*/
-- Alerts that are only pending are left out, and so is Watchdog, which always fires.
WITH firing AS (
  SELECT
    * REPLACE (
      -- Every cluster has this one until someone sets up notifications. A suppressed alert is already known.
      if(state = 'suppressed' OR name = 'AlertmanagerReceiversNotConfigured', 'info', lower(severity)) AS severity
    ),
    -- The namespace of the object, where `namespace` is that of the exporter.
    coalesce(labels['exported_namespace'], namespace) AS object_namespace,
    -- Beside `name`, and in an alert about a host, `pod` is only the pod that exports the metric.
    if(labels['name'] IS NULL AND labels['job'] IS DISTINCT FROM 'node-exporter', labels['pod'], NULL) AS pod,
    CASE
      WHEN name LIKE 'ClusterOperator%' AND labels['name'] = 'version' THEN 'ClusterVersion'
      WHEN name LIKE 'ClusterOperator%' THEN 'ClusterOperator'
      WHEN name LIKE '%AggregatedAPI%' THEN 'APIService'
      WHEN name LIKE 'IngressController%' THEN 'IngressController'
      WHEN name LIKE 'Csv%' THEN 'ClusterServiceVersion'
      WHEN name LIKE 'MachineWith%' OR name = 'MachineNotYetDeleted' THEN 'Machine'
    END AS named_kind
  FROM alerts
  WHERE state IN ('firing', 'suppressed') AND lower(alerts.severity) IN ('critical', 'warning')
    AND name NOT IN ('Watchdog', 'DeadMansSwitch')
),
-- TargetDown names only a job. Prometheus's list of targets says which of its pods and nodes it cannot reach.
down_targets AS (
  SELECT
    job AS target_job, namespace AS target_namespace,
    list(if(pod IS NULL, ref('Node', NULL, node), ref('Pod', namespace, pod)) ORDER BY url) AS targets
  FROM scrape_targets
  WHERE health = 'down'
  GROUP BY job, namespace
)
SELECT
  firing.namespace, name, severity, state, summary, description, runbook_url, labels, source_path, captured_at,
  if(runbook_url IS NULL, NULL, 'runbook') AS variant,
  count(*) OVER (PARTITION BY name, firing.namespace) AS instances,
  first(since) OVER worst_first AS since,
  row_number() OVER worst_first AS rank,
  [object FOR object IN [
    ref('Pod', object_namespace, firing.pod),
    ref(workload_kind, object_namespace, workload_name),
    ref(named_kind, if(named_kind IN ('ClusterServiceVersion', 'IngressController', 'Machine'), object_namespace, NULL), labels['name']),
    ref('ClusterOperator', NULL, if(name LIKE 'ClusterMonitoringOperatorReconciliation%', 'monitoring', NULL)),
    ref('ClusterVersion', NULL, if(name = 'ClusterNotUpgradeable', 'version', NULL)),
    ref('Node', NULL, if(labels['job'] = 'node-exporter', labels['instance'], NULL)),
    ref('Node', NULL, labels['node']),
    ref('Node', NULL, labels['exported_node']),
    ref('MachineConfigPool', NULL, labels['pool']),
    ref('PersistentVolume', NULL, labels['persistentvolume']),
    ref('Job', object_namespace, labels['job_name'])
  ] || [ref(kind, object_namespace, labels[lower(kind)]) FOR kind IN [
    'Deployment', 'StatefulSet', 'DaemonSet', 'CronJob', 'PersistentVolumeClaim', 'PodDisruptionBudget',
    'HorizontalPodAutoscaler'
  ]] || coalesce(targets, []) IF object.name <> ''] AS related
FROM firing
LEFT JOIN file_capture_times USING (source_path)
LEFT JOIN pod_owners AS owner ON (owner.namespace, owner.pod) = (object_namespace, firing.pod)
LEFT JOIN down_targets ON name = 'TargetDown' AND (target_job, target_namespace) = (labels['job'], object_namespace)
WINDOW worst_first AS (
  PARTITION BY name, firing.namespace ORDER BY list_position(['critical', 'warning', 'info'], severity), since, labels
)
ORDER BY name, firing.namespace, rank;
