/*
title: A pod that cannot be evicted holds up a drain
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
  pattern: 'error when evicting pods?[/ ]\\?"(?P<victim>[^"\\]+)\\?" -n \\?"(?P<victim_namespace>[^"\\]+)\\?"[^:]*: (?P<refusal>Cannot evict pod|This pod has more than one|admission webhook)'
  within_minutes: 15 # The controller waits five minutes between attempts
parameters:
  grace_minutes: 15
upgrade: risks
caused_by: [drain-blocked]
explains: [pool-degraded, pool-stalled, machine-failed, alert-firing]
alerts: [MCCDrainError, MCDDrainError]
subject: Pod/$victim_namespace/$victim
group_by: [victim_namespace, variant]
related: [PodDisruptionBudget/$victim_namespace/$budgets]
message: >-
  {{#if (eq variant "webhook")}}A webhook{{else if budgets}}PodDisruptionBudget {{budgets}}
  {{else}}A PodDisruptionBudget{{/if}}
  in {{victim_namespace}} refuses the eviction of {{plural all.victim "pod" "pods"}} {{all.victim}}, which holds up the
  drain of {{#if (gt held_nodes 1)}}one or more of{{/if}} {{held_nodes}}{{quote message}}
why: The drain retries for ever, and the update or deletion that asked for it waits.
remedy: >-
  Ask the owner of {{victim_namespace}} to add a replica or make the unready ones ready, or to relax the
  PodDisruptionBudget so that one pod may be down. If a short outage of that workload is acceptable, delete the pod,
  which bypasses the budget. The drain then goes on by itself.
variants:
  budget: {}
  ceph: {remedy: "{{> wait-for-ceph}}"}
  platform: {remedy: "{{> operator-owns-budget}}"}
  several:
    remedy: >-
      Several PodDisruptionBudgets in {{victim_namespace}} select this pod, and the API evicts no such pod. Delete the
      duplicate, or narrow the selectors until only one matches.
  virtual-machine:
    remedy: "{{> migrate-or-stop}}"
    commands: ["oc get virtualmachineinstance,virtualmachineinstancemigration -n {{victim_namespace}} -o wide"]
  webhook:
    remedy: >-
      The webhook's operator moves these pods itself, and refuses while that is not safe. Bring its application in
      {{victim_namespace}} back to health, or move the pod in the way that the operator documents.
commands: ["oc get poddisruptionbudget,pod -n {{victim_namespace}} -o wide"]
evidence: [pods: victim, held_nodes]
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
*/
SELECT
  victim_namespace, victim, message, held_nodes, affects, cordoned_at AS since, source_path, source_line,
  -- Without the namespace, only an alert names the budget.
  coalesce(
    (
      SELECT list(pdb.name ORDER BY pdb.name) FROM closed_budgets AS pdb
      WHERE pdb.namespace = victim_namespace AND (pods.name IS NULL OR matches_selector(pods.labels, pdb.selector))
    ),
    (
      SELECT list_sort(list(DISTINCT alerts.labels['poddisruptionbudget'])) FROM alerts
      WHERE alerts.namespace = victim_namespace AND alerts.labels['poddisruptionbudget'] IS NOT NULL
    )
  ) AS budgets,
  CASE
    WHEN starts_with(victim, 'virt-launcher-') THEN 'virtual-machine'
    WHEN refusal = 'admission webhook' THEN 'webhook'
    WHEN refusal = 'This pod has more than one' THEN 'several'
    WHEN starts_with(victim, 'rook-ceph-') THEN 'ceph'
    WHEN starts_with(victim_namespace, 'openshift-') THEN 'platform'
    ELSE 'budget'
  END AS variant,
  if(
    regexp_matches(victim, '^(virt-launcher|rook-ceph)-') AND NOT contains(message, 'not live-migratable')
      AND NOT is_any_drain_overdue(),
    'info', NULL
  ) AS severity
FROM matches
CROSS JOIN held_drains($grace_minutes)
LEFT JOIN (FROM pods SELECT namespace, name, node, labels) AS pods
  ON (pods.namespace, pods.name) = (victim_namespace, victim)
-- A pod that is gone, or runs elsewhere now, was evicted after all.
WHERE coalesce(list_contains(held_nodes, pods.node), NOT collected('', 'Pod', victim_namespace))
ORDER BY victim_namespace, victim, last_at DESC, message;
