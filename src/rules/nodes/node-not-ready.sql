/*
id: node-not-ready
title: A node is not ready
area: nodes
severity: critical
needs: [Node]
parameters:
  reboot_grace_minutes: 20
  join_grace_minutes: 10
upgrade: risks
explains:
  - attachment-failing
  - cluster-operator-unhealthy
  - connectivity-outage
  - ingress-down
  - mount-failing
  - node-agent-missing
  - replicas-short
  - sandbox-failing
suspects: nodes WHERE NOT is_ready
why: >-
  The node takes no new pods, and those on it drop out of their services. Daemons and stateful pods are not replaced
  elsewhere, so operators degrade, and an upgrade cannot finish.
remedy: >-
  If kubelet has stopped reporting, check that the host is up and can reach the API. Then read the journals of kubelet
  and the container runtime.
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeNodeNotReady.md
*/
WITH down AS (
  SELECT
    node_states.*,
    for_how_long(ready_changed_at, captured_at) AS how_long,
    CASE
      WHEN is_recent(created_at, captured_at, $join_grace_minutes) THEN ', having just joined'
      WHEN is_updating AND NOT is_degraded AND is_recent(ready_changed_at, captured_at, $reboot_grace_minutes)
        THEN ', while it reboots for an update'
    END AS excuse
  FROM node_states
  CROSS JOIN cluster
  WHERE NOT is_ready
),
stranded AS (
  SELECT
    node AS name,
    list(ref('Pod', pods.namespace, pods.name) ORDER BY pods.namespace, pods.name) AS pods,
    list_sort(list(DISTINCT ref(workload_kind, pods.namespace, workload_name))) AS workloads,
    list_sort(list(DISTINCT pods.namespace)) AS namespaces
  FROM pods
  JOIN pod_owners USING (object_id)
  WHERE NOT is_finished AND node IN (SELECT name FROM down)
  GROUP BY node
)
SELECT
  'Node' AS kind,
  NULL AS namespace,
  name,
  if(excuse IS NULL, 'critical', 'info') AS severity,
  concat(
    if(is_control_plane, 'Control plane node ', 'Node '), name, ' has not been ready', how_long, excuse,
    quoting(ready_message), if(pods IS NULL, '', ' The input shows ' || counted(len(pods), 'pod') || ' on it.')
  ) AS message,
  ready_changed_at AS since,
  pods AS related,
  -- TargetDown names no object, only the namespace of what cannot be scraped. For kubelet that is kube-system.
  list_concat(workloads, [ref('Alert', each, 'TargetDown') FOR each IN list_concat(namespaces, ['kube-system'])])
    AS affects,
  {pool: pool, is_cordoned: is_cordoned} AS evidence,
  ['oc describe ' || oc_target('Node', NULL, name)] AS commands
FROM down
LEFT JOIN stranded USING (name);
