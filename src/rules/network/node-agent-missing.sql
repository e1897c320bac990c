/*
id: node-agent-missing
title: A node lacks a ready network or DNS pod
area: network
severity: critical
needs: [Node, Pod]
gaps: network_agent_gaps
parameters:
  grace_minutes: 10
caused_by: [crash-loop, image-pull-failing, out-of-memory]
explains: [sandbox-failing, connectivity-outage, replicas-short, cluster-operator-unhealthy]
suspects:
  - ailing_pods WHERE unready_minutes >= $grace_minutes
  - >-
    workloads AS agent WHERE kind = 'DaemonSet' AND wanted_pods > (
      SELECT count(node) FROM pods
      WHERE owner_kind = 'DaemonSet' AND owner_name = agent.name AND namespace = agent.namespace AND NOT is_finished
    )
why: >-
  Without its network plugin or Multus a node cannot give new pods a network. Without its DNS pod, lookups from that
  node must go to other nodes, or fail.
remedy: Describe the agent's pod on that node and read its logs. If there is no pod, read the DaemonSet's events.
*/
WITH agent_pods AS (
  SELECT object_id, namespace, workload_name AS name, pods.name AS pod, node, created_at
  FROM pod_owners
  JOIN pods USING (object_id, namespace)
  WHERE workload_kind = 'DaemonSet' AND NOT is_finished
    AND (namespace, workload_name) IN (SELECT namespace, name FROM network_agents)
),
unready AS (
  SELECT node, namespace, workload_name AS name, pod, unready_since AS since
  FROM ailing_pods
  SEMI JOIN agent_pods USING (object_id)
  WHERE node IS NOT NULL AND unready_minutes >= $grace_minutes
),
staffing AS (
  SELECT namespace, name, count(node) AS placed, max(created_at) AS newest_at FROM agent_pods GROUP BY ALL
),
-- One row is an agent with fewer pods on nodes than its controller wants. A rollout leaves such a gap for a moment.
understaffed AS (
  SELECT namespace, name, template_node_selector, from_json(template->'spec', '{
    "tolerations": [{"key": "VARCHAR", "operator": "VARCHAR", "value": "VARCHAR", "effect": "VARCHAR"}],
    "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [{
      "matchExpressions": [{"key": "VARCHAR", "operator": "VARCHAR", "values": ["VARCHAR"]}]
    }]}}}
  }') AS spec
  FROM workloads AS agent
  SEMI JOIN network_agents USING (namespace, name)
  LEFT JOIN staffing USING (namespace, name)
  CROSS JOIN cluster
  WHERE kind = 'DaemonSet' AND coalesce(placed, 0) < wanted_pods AND collected('', 'Pod', agent.namespace)
    AND greatest(newest_at, created_at) <= captured_at - to_minutes($grace_minutes)
),
absent AS (
  SELECT nodes.name AS node, namespace, understaffed.name
  FROM understaffed
  CROSS JOIN nodes
  CROSS JOIN cluster
  ANTI JOIN agent_pods AS present
    ON (present.node, present.namespace, present.name) = (nodes.name, understaffed.namespace, understaffed.name)
  WHERE nodes.created_at <= captured_at - to_minutes($grace_minutes)
    AND has_labels(labels, template_node_selector)
    AND list_bool_or([
      meets_requirements(labels, term.matchExpressions)
      FOR term IN spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms
    ]) IS NOT FALSE
    AND list_bool_and([
      tolerates(spec.tolerations, taint) FOR taint IN taints
      -- The controller adds tolerations for the taints that mirror a node's conditions.
      IF taint.effect <> 'PreferNoSchedule' AND NOT starts_with(taint.key, 'node.kubernetes.io/')
    ]) IS NOT FALSE
),
lacking AS (
  SELECT
    node, min(since) AS since,
    list({namespace: namespace, name: name, pod: pod} ORDER BY namespace, name, pod) AS agents
  FROM (FROM unready UNION ALL BY NAME FROM absent)
  GROUP BY node
)
SELECT
  'Node' AS kind,
  NULL AS namespace,
  node AS name,
  format('Node {} lacks a ready pod of {}.', node, array_to_string([
    concat(qualified(each.namespace, each.name), ' (', coalesce(each.pod || ' is not ready', 'it has none'), ')')
    FOR each IN agents
  ], ', ')) AS message,
  -- The DaemonSets are only affected: sharing one with a fault on another node must not make that fault the cause.
  [ref('Pod', each.namespace, each.pod) FOR each IN agents IF each.pod IS NOT NULL] AS related,
  [ref('DaemonSet', each.namespace, each.name) FOR each IN agents] AS affects,
  {agents: agents} AS evidence,
  [
    'oc describe ' || oc_target(if(each.pod IS NULL, 'DaemonSet', 'Pod'), each.namespace, coalesce(each.pod, each.name))
    FOR each IN agents
  ] AS commands,
  since
FROM lacking;
