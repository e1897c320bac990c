/*
title: A node is NotReady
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
  - node-not-ready
  - replicas-short
  - sandbox-failing
subject: node
related: [pod]
affects: [workload, Node/$others]
symptom_of: [node]
alerts: [KubeletDown, TargetDown]
message: >-
  {{#if is_control_plane}}Control plane node{{else}}Node{{/if}} {{node}} has been NotReady {{forHowLong since}}
  {{#if (eq variant "joining")}}, having just joined{{/if}}
  {{#if (eq variant "leaving")}}, as its machine is being deleted{{/if}}
  {{#if (eq variant "rebooting")}}, while it reboots for an update{{/if}}
  {{#if (eq variant "update")}}, since it rebooted into {{desired_config}}{{/if}}{{quote ready_message}}
  {{#if pressures}}It also reports {{pressures}}.{{/if}}
  {{#if kubelet_error}}Since then its kubelet keeps logging{{quote kubelet_error}}{{/if}}
  {{#if others}}{{others}} went down with it.{{/if}}
  {{#if pod}}It has at least {{count rows "pod"}}.{{/if}}
impact: The cluster runs on fewer nodes, and pods on a NotReady one get no traffic.
why: >-
  The node takes no new pods, and those on it drop out of their services. DaemonSet and StatefulSet pods are not
  replaced elsewhere, so operators degrade, and an upgrade cannot finish.
remedy: >-
  {{#if others}}Start with what these nodes share, such as a hypervisor, a zone, a switch or storage.{{/if}} Start the
  host if it is off, and reset it if its console shows it hung. If it is up, make sure over SSH that it can reach the
  API and that /var has space, then restart CRI-O and kubelet. If it is gone for good, {{#if is_control_plane}}replace
  it by the procedure for an unhealthy etcd member{{else}}delete its Machine or Node{{/if}}.
variants:
  joining: {severity: info, remedy: Wait. A new node is ready within some minutes., commands: []}
  leaving: {severity: info, remedy: Wait. The node is removed once its instance is gone., commands: []}
  rebooting: {severity: info, remedy: Wait. The node should be back within some minutes., commands: []}
  update:
    remedy: >-
      Pause pool {{pool}}, and find on the node's console or over SSH which unit failed. Correct or delete the
      MachineConfig or KubeletConfig that {{desired_config}} added to {{current_config}}. On the node, make the same
      correction by hand or, if it does not boot, choose the previous entry in its boot menu. Then unpause the pool.
    commands:
      - ssh core@{{node}} systemctl --failed
      - diff <(oc get machineconfig {{current_config}} -o yaml) <(oc get machineconfig {{desired_config}} -o yaml)
  network:
    remedy: Get the network plugin's pod running on this node. The host and kubelet are up, and wait only for that.
    commands: ["oc get pods -A --field-selector spec.nodeName={{node}}"]
  shutdown:
    remedy: >-
      The host is shutting down. Start it again or, if it is still up and no shutdown is under way, restart kubelet.
  unhealthy:
    remedy: >-
      The host is up: it is kubelet that reports the node as not ready. Restart CRI-O and kubelet, which leaves
      containers running. If that does not help, drain and reboot the node.
commands: ["ssh core@{{node}} sudo systemctl restart crio kubelet"]
evidence: [pool, is_cordoned]
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeNodeNotReady.md
*/
WITH unready AS (
  SELECT
    * EXCLUDE (name, ready_changed_at), name AS node, ready_changed_at AS since,
    CASE
      WHEN is_recent(created_at, known_captured_at, $join_grace_minutes) THEN 'joining'
      WHEN is_updating AND NOT is_degraded AND is_recent(since, known_captured_at, $reboot_grace_minutes)
        THEN 'rebooting'
      -- A scale-down stops the instance some minutes before it removes the Node.
      WHEN is_recent(since, known_captured_at, $reboot_grace_minutes)
        AND EXISTS (FROM machines WHERE machines.node = node_states.name AND deleted_at <= ready_changed_at) THEN 'leaving'
      WHEN is_silent AND is_updating AND is_cordoned AND config_state = 'Working' THEN 'update'
      WHEN lacks_network_plugin(ready_message) THEN 'network'
      WHEN ready_message LIKE '%node is shutting down%' THEN 'shutdown'
      WHEN NOT is_silent THEN 'unhealthy'
    END AS variant
  FROM node_states
  WHERE NOT is_ready
),
-- Of nodes that went down in the same way within five minutes, the first speaks for the others.
followers AS (
  SELECT first.node, list(later.node ORDER BY later.node) AS others
  FROM unready AS first
  JOIN unready AS later ON later.variant IS NOT DISTINCT FROM first.variant
    AND (later.since, later.node) > (first.since, first.node) AND later.since <= first.since + INTERVAL 5 MINUTE
  WHERE year(first.since) > 1970
  GROUP BY first.node
),
pressures AS (
  SELECT name AS node, list(type ORDER BY type) AS pressures
  FROM conditions
  WHERE kind = 'Node' AND type <> 'Ready' AND status = 'True' AND NOT is_healthy_condition(type, status)
  GROUP BY name
)
SELECT
  unready.node, is_control_plane, pool, is_cordoned, ready_message, since, known_captured_at, variant, others,
  pressures, current_config, desired_config, logged.error AS kubelet_error,
  pods.namespace, pods.name AS pod
FROM unready
LEFT JOIN followers USING (node)
LEFT JOIN pressures USING (node)
LEFT JOIN repeated_errors AS logged
  ON (logged.node, unit) = (unready.node, 'kubelet') AND times > 1 AND logged_at >= since
LEFT JOIN pods ON pods.node = unready.node AND NOT pods.is_finished
ORDER BY pods.namespace, pods.name;
