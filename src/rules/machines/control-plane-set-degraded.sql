/*
title: The ControlPlaneMachineSet has stopped managing the control plane
severity: warning
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's machines are managed by NodePools in its management cluster.
match:
  - {in: conditions, pattern: 'Found \d+ unmanaged node\(s\)', variant: unmanaged}
  - {in: conditions, pattern: 'No ready control plane machines found', variant: unmanaged}
  - {in: conditions, pattern: 'Observed \d+ replacement machine\(s\) in error state', variant: replacement}
  - {in: conditions, pattern: 'Observed \d+ (?:index\(es\)|updated machine\(s\)) in excess', variant: excess}
explains: [symptoms]
symptom_of: [Machine/openshift-machine-api/$unlinked_machines]
subject: ControlPlaneMachineSet/openshift-machine-api/cluster
affects: [ClusterOperator/control-plane-machine-set]
message: The ControlPlaneMachineSet does not find the machines that it expects{{quote message}}
why: >-
  The set replaces no control plane machine until nodes and machines agree again, and its degraded operator holds up
  upgrades.
remedy: >-
  Correct the template in the ControlPlaneMachineSet, by the error of the Failed machine. Then delete only that
  replacement, which has no node, so that a new one is made.
variants:
  replacement: {}
  unmanaged:
    remedy: >-
      Give each control plane node a Machine whose providerID matches the node's, or delete the Node object of a host
      that is gone. If the control plane was not built from Machines, delete the ControlPlaneMachineSet, which leaves
      the machines in place.
  excess:
    remedy: >-
      Back up etcd and check that all its members are healthy. Then delete the one control plane machine too many, of the
      index that has several, and wait until it is gone. The etcd operator removes its member first.
commands: [oc get machine.machine.openshift.io -n openshift-machine-api -l machine.openshift.io/cluster-api-machine-role=master -o wide]
evidence: [message]
references:
  - https://github.com/openshift/cluster-control-plane-machine-set-operator/blob/main/pkg/controllers/controlplanemachineset/controller.go
*/
SELECT
  *,
  (SELECT list(name ORDER BY name) FROM machines WHERE machine_set IS NULL AND (node IS NULL OR phase = 'Failed')) AS unlinked_machines
FROM matches;
