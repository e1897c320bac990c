/*
id: static-pod-revision-stuck
title: A control plane component cannot reach its latest revision
area: cluster
severity: warning
needs:
  - [KubeAPIServer, Etcd, KubeControllerManager, KubeScheduler]
gaps: static_pod_gaps
parameters:
  rollout_minutes: 60
  retry_minutes: 10
caused_by: [node-not-ready]
explains: [cluster-operator-unhealthy]
why: >-
  Each change to these components, a renewed certificate included, is a new revision that an installer pod puts on one
  node after another. A node that cannot take it keeps the old settings, and holds up the nodes after it.
remedy: Read the log of the newest installer pod on the node, then that of the static pod itself.
*/
WITH components (kind, operator) AS (
  VALUES
    ('Etcd', 'etcd'), ('KubeAPIServer', 'kube-apiserver'),
    ('KubeControllerManager', 'kube-controller-manager'), ('KubeScheduler', 'kube-scheduler')
),
-- One row is a component on a node.
installed AS (
  SELECT
    object_id, kind, name, operator,
    try_cast(body->>'$.status.latestAvailableRevision' AS INTEGER) AS latest,
    unnest(from_json(body->'$.status.nodeStatuses', '[{
      "nodeName": "VARCHAR", "currentRevision": "INTEGER", "lastFailedRevision": "INTEGER",
      "lastFailedCount": "INTEGER", "lastFailedTime": "TIMESTAMP"
    }]')) AS node
  FROM objects
  JOIN components USING (kind)
  WHERE api_group = 'operator.openshift.io'
),
-- A failure stays on record after a retry has succeeded, so it counts only on a node that is still behind.
behind AS (
  SELECT
    object_id, kind, name, operator, latest,
    list(node.nodeName ORDER BY node.nodeName) AS nodes,
    min(node) FILTER (node.lastFailedRevision = latest) AS failed
  FROM installed
  WHERE coalesce(node.currentRevision, 0) < latest AND node.nodeName IS NOT NULL
  GROUP BY object_id, kind, name, operator, latest
),
-- Each new revision starts the rollout again, without a change to the condition.
timed AS (
  SELECT behind.*, greatest(progress.since, revision.created_at) AS since
  FROM behind
  LEFT JOIN conditions AS progress ON progress.object_id = behind.object_id AND type = 'NodeInstallerProgressing'
  LEFT JOIN objects AS revision
    ON revision.kind = 'ConfigMap' AND revision.namespace = 'openshift-' || operator
      AND revision.name = 'revision-status-' || latest
)
SELECT
  kind,
  NULL AS namespace,
  name,
  if(
    is_installing OR (failed.lastFailedCount = 1 AND is_recent(failed.lastFailedTime, captured_at, $retry_minutes)),
    'info',
    'warning'
  ) AS severity,
  concat(
    'Revision ', latest, ' of ', operator, ' has not reached ', abridged(nodes), for_how_long(since, captured_at), '.',
    ' Its installer failed on ' || failed.nodeName || '.'
  ) AS message,
  since,
  [ref('Node', NULL, each) FOR each IN nodes] AS related,
  [ref('ClusterOperator', NULL, operator)] AS affects,
  {latest_revision: latest, failed_attempts: failed.lastFailedCount} AS evidence,
  ['oc get pods -l app=installer -n openshift-' || operator] AS commands
FROM timed
CROSS JOIN cluster
CROSS JOIN update_status
WHERE failed IS NOT NULL OR NOT is_recent(since, captured_at, $rollout_minutes);
