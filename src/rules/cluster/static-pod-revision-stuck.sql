/*
title: A control plane component cannot reach its latest revision
severity: warning
needs:
  - [KubeAPIServer, Etcd, KubeControllerManager, KubeScheduler]
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's control plane runs in its management cluster.
gaps: static_pod_gaps
parameters:
  rollout_minutes: 60
  retry_minutes: 10
caused_by: [node-not-ready]
explains: [cluster-operator-unhealthy]
subject: $first_kind/$name
symptom_of: [$component, Pod/$pod_namespace/$installer_pod]
message: >-
  Revision {{latest_revision}} of {{operator}} has not reached {{nodes}} {{forHowLong rollout_since}}.
  {{#if failed_node}}Its installer failed on {{failed_node}}{{quote (errorLine errors)}}{{/if}}
  {{#if others}}The {{plural others "installer" "installers"}} of {{others}} failed there too.{{/if}}
why: >-
  Each change to these components, a renewed certificate included, is a new revision that an installer pod puts on one
  node after another. A node that cannot take it keeps the old settings, and holds up the nodes after it.
remedy: >-
  {{#if failed_node}}
    The installer copies the revision from the API, at the service address, to /etc/kubernetes on {{failed_node}}.
    After a timeout, repair that node's pod network; after a write error, free its disk. The operator retries ever more
    slowly, so then force a new revision.
  {{else}}
    The operator goes on only while the pods on the other nodes are ready, and for etcd while every member is healthy,
    so repair any that is not. If they all are, restart kubelet on {{node}}, and force a new revision.
  {{/if}}
commands:
  - each_row: >-
      oc patch {{component}} --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"retry-$(date +%s)\"}}"
related: [$component, node]
affects: [ClusterOperator/$operator]
evidence: [latest_revision, failed_attempts]
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/installer/installer_controller.go
*/
-- One row is a component on a node.
WITH installed AS (
  SELECT
    object_id, kind, name,
    try_cast(body->>'$.status.latestAvailableRevision' AS INTEGER) AS latest_revision,
    unnest(from_json(body->'$.status.nodeStatuses', '[{
      "nodeName": "VARCHAR", "currentRevision": "INTEGER", "lastFailedRevision": "INTEGER",
      "lastFailedCount": "INTEGER", "lastFailedTime": "TIMESTAMP", "lastFailedRevisionErrors": ["VARCHAR"]
    }]')) AS node
  FROM objects
  WHERE api_group = 'operator.openshift.io'
),
behind AS (
  SELECT
    installed.*, operator,
    min(node) FILTER (node.lastFailedRevision = latest_revision) OVER (PARTITION BY installed.object_id) AS failed,
    -- Each new revision starts the rollout again, without a change to the condition.
    greatest(progress.since, revision.created_at) AS since
  FROM installed
  JOIN static_pod_components USING (kind)
  LEFT JOIN conditions AS progress ON progress.object_id = installed.object_id AND type = 'NodeInstallerProgressing'
  LEFT JOIN objects AS revision
    ON revision.kind = 'ConfigMap' AND revision.namespace = 'openshift-' || operator
      AND revision.name = 'revision-status-' || latest_revision
  -- A failure stays on record after a retry has succeeded, so it counts only on a node that is still behind.
  WHERE coalesce(node.currentRevision, 0) < latest_revision AND node.nodeName IS NOT NULL
)
SELECT
  name, ref(kind, NULL, name) AS component, operator, 'openshift-' || operator AS pod_namespace, latest_revision,
  since, since AS rollout_since, known_captured_at,
  node.nodeName AS node, failed.nodeName AS failed_node, failed.lastFailedCount AS failed_attempts,
  array_to_string(failed.lastFailedRevisionErrors, e'\n') AS errors,
  'installer-' || latest_revision || '-' || failed_node AS installer_pod,
  list_sort(list(node.nodeName) OVER (PARTITION BY object_id)) AS nodes,
  min(kind) OVER same_fault AS first_kind,
  list_sort(list(DISTINCT operator) OVER same_fault).list_filter(lambda each: each <> operator) AS others,
  if(
    is_installing OR (failed_attempts = 1 AND is_recent(failed.lastFailedTime, known_captured_at, $retry_minutes)),
    'info', NULL
  ) AS severity
FROM behind
JOIN capture_times USING (object_id)
CROSS JOIN update_status
WHERE failed IS NOT NULL OR NOT is_recent(since, known_captured_at, $rollout_minutes)
-- Installers that fail on the same node make one finding.
WINDOW same_fault AS (PARTITION BY coalesce(failed.nodeName, kind))
ORDER BY kind, name, node;
