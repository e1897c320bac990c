/*
id: pool-degraded
title: A machine config pool is degraded
area: nodes
severity: critical
needs: [MachineConfigPool]
upgrade: risks
caused_by: [node-not-ready, drain-blocked]
explains: [cluster-operator-unhealthy, upgrade-blocked]
suspects:
  - pool_states WHERE len(faults) > 0
  - node_states WHERE is_degraded
why: >-
  The pool cannot render its configuration, or one of its nodes cannot apply it. Neither configuration changes nor
  upgrades reach all of its nodes until that is put right.
remedy: >-
  Act on the quoted reason. The log of the machine-config-daemon pod on the node has the details, and that of the
  machine-config-controller has them for a failed drain or render.
*/
WITH degraded_nodes AS (
  SELECT pool AS name, list({node: node_states.name, reason: excerpt(config_reason)} ORDER BY node_states.name) AS nodes
  FROM node_states
  WHERE is_degraded
  GROUP BY pool
),
degraded AS (
  SELECT
    name, nodes, node_count, updated_count,
    -- The plain `Degraded` only sums up the others, and often has no message.
    [each.message FOR each IN faults IF each.message <> ''][1] AS said,
    list_min([each.lastTransitionTime FOR each IN faults]) AS since
  FROM pool_states
  LEFT JOIN degraded_nodes USING (name)
  WHERE len(faults) > 0 OR nodes IS NOT NULL
)
SELECT
  'MachineConfigPool' AS kind,
  NULL AS namespace,
  name,
  concat(
    'Pool ', name, ' has been degraded', for_how_long(since, captured_at),
    if(nodes IS NULL, '', ' on ' || abridged([each.node FOR each IN nodes])), quoting(coalesce(nodes[1].reason, said))
  ) AS message,
  since,
  [ref('Node', NULL, each.node) FOR each IN nodes] AS related,
  [ref('ClusterOperator', NULL, 'machine-config')] AS affects,
  {nodes: node_count, updated: updated_count, degraded: nodes[:10]} AS evidence,
  ['oc describe ' || oc_target('MachineConfigPool', NULL, name)] AS commands
FROM degraded
CROSS JOIN cluster;
