/*
title: The control plane is short of CPU or memory
severity: warning
needs: [[alerts, metrics]]
applies:
  when: distribution NOT IN ('kubernetes', 'microshift') AND NOT is_hosted
  otherwise: The control plane is not run by OpenShift's operators in this cluster.
gaps: FROM missing_kinds(['alerts']) WHERE NOT EXISTS (FROM alerts)
explains: [leader-leases-lost, apiserver-killed]
alerts:
  - ExtremelyHighIndividualControlPlaneCPU
  - ExtremelyHighIndividualControlPlaneMemory
  - HighOverallControlPlaneCPU
  - HighOverallControlPlaneMemory
  - KubeAPIErrorBudgetBurn
subject: KubeAPIServer/cluster
group_by: []
message: >-
  The control plane {{#if all.node}}({{all.node}}) {{/if}}is running out of {{list all.resource}}, as {{all.alert}}
  {{plural all.alert "reports" "report"}}.
why: When one of its nodes reboots or fails, the others must take its load, and etcd and the API servers then time out.
remedy: >-
  If one client causes the load, scale it down or fix it, and move any workloads off these nodes. Otherwise give all the
  control plane nodes more {{list all.resource}}. {{> resize-control-plane}}
commands:
  - oc adm top pods -A --sort-by={{pick resource CPU="cpu" else="memory"}}
  - oc get apirequestcounts --sort-by=.status.currentHour.requestCount
related: [node]
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/ExtremelyHighIndividualControlPlaneCPU.md
*/
SELECT
  name AS alert, since, source_path, labels['instance'] AS node, if(name LIKE '%CPU', 'CPU', 'memory') AS resource
FROM alerts
WHERE state = 'firing' AND regexp_full_match(name, '(ExtremelyHighIndividual|HighOverall)ControlPlane(CPU|Memory)')
ORDER BY alert, node;
