/*
title: Router pods fit no node
severity: warning
needs: [IngressController, Pod, Node]
subject: IngressController/$namespace/$name
related: [Deployment/openshift-ingress/$router, Pod/openshift-ingress/$pod]
affects: ClusterOperator/$dependents
explains: [symptoms, pod-unschedulable, node-selector-unsatisfiable]
message: >-
  IngressController {{name}} has {{count all.pod "router pod"}} that cannot be scheduled:
  {{pick cause
    selector="no node has the labels of its node selector"
    ports="the host ports are taken on every node that it may use"
    taints="the nodes that it selects have taints that it does not tolerate"}}
  ({{selector}}){{quote message}}
why: >-
  The operator places routers by spec.nodePlacement, on workers by default. With the HostNetwork strategy a node has
  room for one router only, as each binds ports 80, 443 and 1936.
remedy: >-
  {{#if (eq cause "ports")}}
  Lower spec.replicas of IngressController {{name}} to the number of nodes that it may use, or add or label more nodes.
  If another IngressController holds the ports, give each its own nodes in spec.nodePlacement, or other ports in
  spec.endpointPublishingStrategy.hostNetwork.
  {{else if (eq cause "taints")}}
  Add tolerations for those nodes' taints to spec.nodePlacement.tolerations of IngressController {{name}}.
  {{else}}
  Label the nodes that should run routers with {{selector}}, or correct spec.nodePlacement.nodeSelector of
  IngressController {{name}}. A cluster without workers needs mastersSchedulable in scheduler/cluster.
  {{/if}}
  The operator reverts an edit of the Deployment.
commands:
  - oc get nodes -l {{selector}}
  - oc edit {{subject}}
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/status.go
*/
WITH waiting AS (
  SELECT pod, workload_name AS router, unready_since AS since, node_selector, conditions.message
  FROM unhealthy_pods AS stuck
  JOIN pods USING (object_id)
  JOIN conditions USING (object_id)
  WHERE stuck.namespace = 'openshift-ingress' AND (type, status) = ('PodScheduled', 'False')
    AND NOT is_recent(unready_since, known_captured_at, 5)
),
draining AS (
  SELECT workload_name AS router
  FROM pods
  JOIN pod_owners USING (object_id)
  JOIN capture_times USING (object_id)
  WHERE pods.namespace = 'openshift-ingress' AND deleted_at > captured_at - INTERVAL 5 MINUTE
),
judged AS (
  SELECT waiting.*, CASE
    WHEN NOT collected('', 'Node', NULL) AND NOT contains(message, 'free ports') THEN NULL
    WHEN count(nodes.name) = 0 AND collected('', 'Node', NULL) THEN 'selector'
    -- A node that is down or cordoned is the cause itself.
    WHEN NOT bool_and(is_ready AND NOT is_cordoned) THEN NULL
    -- In a rollout, the old router keeps its ports while its connections drain, for up to an hour.
    WHEN contains(message, 'free ports') THEN if(router IN (SELECT router FROM draining), NULL, 'ports')
    WHEN bool_and(coalesce(len(taints), 0) > 0) AND NOT regexp_matches(message, 'Insufficient|anti-affinity|topology') THEN 'taints'
  END AS cause
  FROM waiting
  LEFT JOIN nodes ON has_labels(labels, node_selector)
  GROUP BY pod, router, since, node_selector, message
)
SELECT
  namespace, name, router, dependents, pod, since, message, cause, if(is_installing, 'info', NULL) AS severity,
  array_to_string([each.key || '=' || each.value FOR each IN map_entries(node_selector)], ',') AS selector
FROM judged
JOIN ingress_controllers USING (router)
CROSS JOIN update_status
WHERE cause IS NOT NULL
ORDER BY pod;
