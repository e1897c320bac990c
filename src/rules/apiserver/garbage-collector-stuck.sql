/*
title: The garbage collector is stuck
severity: warning
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's control plane runs in its management cluster.
match:
  - in: {log: [openshift-kube-controller-manager/kube-controller-manager, kube-system/kube-controller-manager]}
    pattern: unable to sync caches for garbage collector|timed out waiting for dependency graph builder sync
    at_least: 5
    within_minutes: 15
  - {in: conditions, pattern: "alerts firing: .*GarbageCollectorSyncFailed"}
explains: [cluster-operator-unhealthy]
symptom_of: [KubeControllerManager/cluster, ClusterOperator/kube-controller-manager]
alerts: [GarbageCollectorSyncFailed]
subject: KubeControllerManager/cluster
group_by: []
message: The garbage collector of kube-controller-manager cannot list every kind of object{{quote message}}
why: >-
  The garbage collector waits until it can list every resource, so the pods of deleted ReplicaSets and Jobs stay, and
  etcd fills. The usual reason is a CRD whose conversion webhook is down, or an aggregated API that is.
remedy: >-
  Bring back the Service behind that conversion webhook or API. If its operator was uninstalled for good, delete the
  APIService, or set the CRD's spec.conversion.strategy to None and remove spec.conversion.webhook. Take an etcd backup
  first: objects are then no longer converted, and can lose the fields that differ between versions. Deleting the CRD
  works too, but deletes all its objects, and whatever they own.
commands:
  - >-
    oc get crds -o 'jsonpath={range .items[?(@.spec.conversion.strategy=="Webhook")]}{.metadata.name}
    {.spec.conversion.webhook.clientConfig.service}{"\n"}{end}'
  - oc get apiservices | grep False
affects: [ClusterOperator/kube-controller-manager]
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/GarbageCollectorSyncFailed.md
*/
