/**
 * Something with a pod template: a Deployment, DaemonSet, StatefulSet, ReplicaSet, Job, CronJob,
 * ReplicationController or DeploymentConfig.
 */
CREATE TABLE workloads AS
WITH parsed AS (
  SELECT * EXCLUDE (body), from_json(body, '{
    "metadata": {"labels": "MAP(VARCHAR, VARCHAR)", "annotations": "MAP(VARCHAR, VARCHAR)"},
    "spec": {"replicas": "INTEGER", "template": "JSON", "jobTemplate": {"spec": {"template": "JSON"}}},
    "status": {"readyReplicas": "INTEGER", "desiredNumberScheduled": "INTEGER", "numberReady": "INTEGER"}
  }') AS workload
  FROM objects
  WHERE api_group IN ('apps', 'batch', '', 'extensions', 'apps.openshift.io') AND kind IN (
    'Deployment', 'DaemonSet', 'StatefulSet', 'ReplicaSet', 'Job', 'CronJob',
    'ReplicationController', 'DeploymentConfig'
  )
),
templated AS (
  SELECT
    *,
    coalesce(workload.spec.template, workload.spec.jobTemplate.spec.template) AS template,
    from_json(template, '{
      "metadata": {"labels": "MAP(VARCHAR, VARCHAR)", "annotations": "MAP(VARCHAR, VARCHAR)"},
      "spec": {"nodeSelector": "MAP(VARCHAR, VARCHAR)"}
    }') AS pod
  FROM parsed
)
SELECT
  object_id,                                        -- Its row in `objects`
  kind,                                             -- Its kind
  namespace,                                        -- Its namespace
  name,                                             -- Its name
  workload.metadata.labels,                         -- Its own labels
  workload.metadata.annotations,                    -- Its own annotations
  owner_kind,                                       -- The kind of its owner, such as a ReplicaSet's `Deployment`
  owner_name,                                       -- That owner's name
  CASE
    WHEN kind = 'DaemonSet' THEN workload.status.desiredNumberScheduled
    WHEN kind NOT IN ('Job', 'CronJob') THEN coalesce(workload.spec.replicas, 1)
  END AS wanted_pods,                               -- NULL for jobs
  CASE WHEN workload.status IS NOT NULL THEN
    coalesce(workload.status.readyReplicas, workload.status.numberReady, 0)
  END AS ready_pods,                                -- NULL when it has no status
  pod.metadata.labels AS template_labels,           -- The labels its pods get
  pod.metadata.annotations AS template_annotations, -- The annotations its pods get
  pod.spec.nodeSelector AS template_node_selector,  -- Its pods' node selector before admission
  template,                                         -- The whole pod template
  created_at,                                       -- When it was created
  deleted_at,                                       -- Set while it is terminating
  source_path                                       -- The file it came from
FROM templated;
