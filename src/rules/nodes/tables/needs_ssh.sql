-- Whether `oc debug` cannot start its pod on a node. Under disk or PID pressure, kubelet admits only critical pods.
CREATE MACRO needs_ssh(node_name) AS EXISTS (
  FROM conditions
  WHERE conditions.kind = 'Node' AND conditions.name = node_name
    AND conditions.type IN ('Ready', 'DiskPressure', 'PIDPressure')
    AND NOT is_healthy_condition(conditions.type, conditions.status)
);
