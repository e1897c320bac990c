/*
id: node-selector-restricts-system
title: A namespace of node-wide agents is restricted to some nodes
area: scheduling
severity: warning
needs: [Namespace, Node]
gaps: default_selector_gaps
suspects: scheduling_scope WHERE has_selectors
explains: [node-agent-missing, replicas-short]
why: >-
  Network, DNS and storage agents must run on every node. Under a namespace selector, the pod that a DaemonSet makes
  for an excluded node stays Pending, and deleting it only yields another. OpenShift's controller reads the namespace
  annotations and makes no pod for such a node, so there the agent is missing without any sign.
remedy: Give the namespace an empty node selector annotation, then delete its Pending pods.
references:
  - https://github.com/kubermatic/kubeone/blob/main/pkg/features/podnodeselector.go
*/
WITH excluded AS (
  SELECT namespace, name AS node, label_pairs(labels) AS node_pairs
  FROM (SELECT namespace, unnest(excluded_nodes) AS name FROM selector_reach)
  JOIN nodes USING (name)
),
-- A DaemonSet is meant for every node when it tolerates all taints, or when it lives in kube-system.
agents AS (
  SELECT namespace, name, label_pairs(template_node_selector) AS own_pairs
  FROM workloads
  WHERE kind = 'DaemonSet' AND (namespace = 'kube-system' OR tolerates(
    tolerations_in(template->'$.spec.tolerations'), {key: '', value: '', effect: 'NoSchedule'}
  )) AND (template->'$.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution') IS NULL
),
cut_off AS (
  SELECT namespace, list_sort(list(DISTINCT name)) AS daemon_sets
  FROM agents
  JOIN excluded USING (namespace)
  WHERE list_has_all(node_pairs, own_pairs)
  GROUP BY namespace
),
faults AS (
  SELECT
    namespace, 'selector' AS key,
    CASE
      WHEN daemon_sets IS NULL AND len(waiting) = 0 THEN 'info'
      WHEN daemon_sets IS NOT NULL AND len(waiting) > 0 THEN 'critical'
    END AS severity,
    concat(
      'Namespace ', namespace, ' gives its pods the node selector ', array_to_string(pairs, ','),
      if(source = 'annotation', '', ' from ' || origin_text), ', which leaves out ',
      counted(len(excluded_nodes), 'node'), ' (', abridged(excluded_nodes), ')',
      if(daemon_sets IS NULL, '', ' for the pods of ' || abridged(daemon_sets)), '.'
    ) AS message,
    list_concat([ref('DaemonSet', namespace, each) FOR each IN daemon_sets], waiting) AS related,
    {selector: pairs, source: source, excluded_nodes: excluded_nodes[:20]} AS evidence,
    [concat(
      'oc annotate --overwrite ', oc_target('Namespace', NULL, namespace), ' ',
      coalesce(annotation, 'scheduler.alpha.kubernetes.io/node-selector'), '='
    )] AS commands
  FROM selector_reach
  LEFT JOIN cut_off USING (namespace)
  WHERE excluded_nodes IS NOT NULL AND (namespace = 'kube-system' OR daemon_sets IS NOT NULL)
  UNION ALL BY NAME
  SELECT
    namespace, 'whitelist' AS key,
    concat(
      'The admission configuration limits node selectors in kube-system to ', array_to_string(whitelist, ','),
      ', so a system component that selects anything else cannot create pods.'
    ) AS message,
    'Remove the kube-system entry from podNodeSelectorPluginConfig, and restart the API servers.' AS remedy
  FROM namespace_selectors
  WHERE namespace = 'kube-system' AND whitelist IS NOT NULL
)
SELECT 'Namespace' AS kind, NULL AS namespace, namespace AS name, * EXCLUDE (namespace) FROM faults;
