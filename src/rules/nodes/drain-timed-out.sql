/*
title: Nodes have failed to drain for an update
severity: critical
needs: [Node]
upgrade: risks
caused_by: [drain-blocked, drain-eviction-refused, drain-pod-stuck]
explains: [pool-degraded, pool-stalled, upgrade-blocked]
alerts: [MCCDrainError, MCDDrainError]
subject: $leader
group_by: []
related: [node]
affects: [MachineConfigPool/$pool, ClusterOperator/machine-config]
message: >-
  {{count rows "node"}} {{#if all.pool}}of pool {{all.pool}}{{/if}} {{plural rows "has" "have"}} failed to drain, most
  likely because a PodDisruptionBudget refuses an eviction: {{all.node}}. {{#if (gt rows 1)}}The first of them{{else}}The daemon{{/if}}
  reports{{quote config_reason}}
why: >-
  A node is updated only once its pods have left. The controller retries for ever, and the node counts against the
  pool's maxUnavailable meanwhile.
remedy: >-
  List the PodDisruptionBudgets that allow 0 disruptions, and see which pods the controller fails to evict. Add a
  replica to each such workload, or relax its budget until the update is over. If every budget allows a disruption, look
  for pods that are stuck in Terminating on {{plural rows "the node" "these nodes"}}. The drain then goes on by itself.
commands:
  - oc get poddisruptionbudget -A
  - oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller --since=15m | grep 'error when'
evidence: [nodes: node]
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
*/
SELECT
  name AS node, pool, config_reason, cordoned_at AS since, known_captured_at,
  if(count(*) OVER () > 1 AND pool IS NOT NULL, ref('MachineConfigPool', NULL, pool), ref('Node', NULL, name)) AS leader
FROM draining_nodes
WHERE has_timed_out
ORDER BY name;
