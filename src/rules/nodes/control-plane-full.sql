/*
id: control-plane-full
title: A control plane node is nearly fully requested
area: nodes
severity: warning
needs: [Node, Pod]
parameters:
  full_percent: 90
why: >-
  When one control plane node reboots or fails, the others take over its pods and its API traffic. A node that is this
  full has no room for either.
remedy: Move workloads off the control plane, or give its nodes more CPU and memory.
*/
WITH requested AS (
  SELECT node, resource, sum(amount) AS amount
  FROM pod_requests
  WHERE resource IN ('cpu', 'memory')
  GROUP BY node, resource
),
shares AS (
  SELECT
    name, resource,
    100 * amount / nullif(quantity_nanos(allocatable[resource]) / if(resource = 'cpu', 1e6, 1e9), 0) AS percent
  FROM nodes
  JOIN requested ON node = name
  WHERE is_control_plane
)
SELECT
  'Node' AS kind,
  NULL AS namespace,
  name,
  format(
    'Pods request {} on control plane node {}.',
    string_agg(format('{:.0f}% of the {}', percent, replace(resource, 'cpu', 'CPU')), ' and ' ORDER BY resource),
    name
  ) AS message,
  ['oc describe ' || oc_target('Node', NULL, name)] AS commands
FROM shares
WHERE percent > $full_percent
GROUP BY name;
