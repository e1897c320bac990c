/*
title: A pod that does not terminate holds up a drain
severity: critical
needs: [Node]
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's machines are managed by NodePools in its management cluster.
match:
  in:
    log:
      - openshift-machine-config-operator/machine-config-controller
      - openshift-machine-config-operator/machine-config-daemon
      - openshift-machine-api/machine-controller
  pattern: 'error when waiting for pod \\?"(?P<victim>[^"\\]+)\\?" (?:in namespace \\?"(?P<victim_namespace>[^"\\]+)\\?" to terminate|terminating)'
  within_minutes: 15 # The controller waits five minutes between attempts
parameters:
  grace_minutes: 15
upgrade: risks
caused_by: [node-not-ready]
explains: [pool-degraded, pool-stalled, machine-failed, stuck-terminating]
alerts: [MCCDrainError, MCDDrainError]
subject: Pod/$victim_namespace/$victim
group_by: []
message: >-
  {{subject}} was evicted but does not terminate, which holds up the drain of
  {{#if (gt held_nodes 1)}}one or more of{{/if}} {{held_nodes}}{{quote message}}
why: >-
  A drain waits until each pod is gone. A finalizer, a long grace period or a volume that cannot be unmounted keeps the
  pod, and the update or deletion waits with it.
remedy: >-
  Look at the pod's finalizers and grace period. Wait out a grace period that its owner needs. Remove a finalizer only
  if its controller is gone. If a volume hangs, restore the storage server. As a last resort force the pod's deletion,
  which risks its data, since the process may still be writing when its replacement starts.
commands:
  - oc get {{subject}} -o jsonpath='{.metadata.finalizers} {.spec.terminationGracePeriodSeconds}'
evidence: [pods: victim, held_nodes]
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
*/
SELECT
  victim_namespace, victim, message, held_nodes, affects, cordoned_at AS since, source_path, source_line,
  -- A pod's deletionTimestamp is the end of its grace period.
  if(pods.deleted_at > captured_at AND NOT is_any_drain_overdue(), 'info', NULL) AS severity
FROM matches
CROSS JOIN held_drains($grace_minutes)
LEFT JOIN (FROM pods SELECT namespace, name, deleted_at) AS pods
  ON (pods.namespace, pods.name) = (victim_namespace, victim)
WHERE if(pods.name IS NULL, NOT collected('', 'Pod', victim_namespace), pods.deleted_at IS NOT NULL)
ORDER BY severity NULLS FIRST, last_at DESC, victim_namespace, victim, message;
