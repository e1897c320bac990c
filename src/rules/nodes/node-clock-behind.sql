/*
title: A node's clock is behind the cluster's
severity: warning
match:
  in: [{journal: kubelet}, {log: openshift-kube-apiserver/kube-apiserver}]
  pattern: 'service account token is (?:not valid yet|issued in the future)|not yet valid: current time \S+ is before'
  within_minutes: 30
  at_least: 10
applies:
  when: distribution = 'openshift' AND NOT is_hosted
  otherwise: Only OpenShift with its own control plane has these logs.
explains: [symptoms]
subject: node
affects: [ClusterOperator/$refused_operators]
message: >-
  The clock of node {{node}} is behind: it takes new tokens or certificates to come from the future{{quote message}}
why: >-
  Whatever was issued more recently than the clock's error is refused there. New pods fail as Unauthorized, while older
  ones work.
remedy: "{{> repair-chrony}}"
commands:
  - "{{> on-node}} chronyc tracking"
  - "{{> on-node}} systemctl restart chronyd"
evidence: [message]
references: [https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/claims.go]
*/
SELECT node, message, since, source_path, source_line, refused_operators, needs_ssh(node) AS needs_ssh
FROM matches, clock_symptoms
WHERE node IS NOT NULL
ORDER BY last_at DESC, message;
