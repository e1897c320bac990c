/*
title: The controller manager's operator cannot query monitoring
severity: warning
applies:
  when: distribution NOT IN ('kubernetes', 'microshift') AND NOT is_hosted
  otherwise: The control plane is not run by OpenShift's operators in this cluster.
match:
  in: conditions
  pattern: "(?:error fetching rules|error querying alerts): .*(?:thanos-querier|server error|client error|bad_response)"
explains: [cluster-operator-unhealthy]
symptom_of:
  - ClusterOperator/monitoring
  - ClusterOperator/dns
  - ClusterOperator/network
  - Deployment/openshift-monitoring/thanos-querier
  - StatefulSet/openshift-monitoring/prometheus-k8s
subject: KubeControllerManager/cluster
group_by: []
message: The kube-controller-manager operator is degraded only because it cannot query thanos-querier{{quote message}}
why: >-
  The operator watches the garbage collector through an alert, so a fault of monitoring, DNS or the pod network shows up
  here too.
remedy: >-
  Leave kube-controller-manager alone. Get the thanos-querier and prometheus-k8s pods in openshift-monitoring running,
  which needs a schedulable worker node. If they are ready, repair cluster DNS for a failed lookup, or the pod network
  for a timeout. The condition then clears by itself.
affects: [ClusterOperator/kube-controller-manager]
references:
  - https://github.com/openshift/cluster-kube-controller-manager-operator/blob/main/pkg/operator/gcwatchercontroller/gcwatcher_controller.go
*/
