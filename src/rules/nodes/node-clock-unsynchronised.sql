/*
title: A node's clock is not synchronised
severity: warning
needs: [[alerts, metrics]]
explains: [cluster-operator-unhealthy, node-clock-behind]
alerts: [NodeClockNotSynchronising, NodeClockSkewDetected]
subject: node
group_by: []
affects: [ClusterOperator/$refused_operators]
message: "chronyd is not keeping the clock of {{> the-nodes}} in time with NTP{{quote message}}"
why: >-
  A clock that drifts makes new tokens and certificates look not yet valid, so requests fail as Unauthorized on that
  node only. etcd and Ceph are upset by a second or less.
remedy: "{{> repair-chrony}}"
commands:
  - "{{> on-node}} chronyc sources"
  - "{{> on-node}} systemctl restart chronyd"
evidence: [nodes: node]
references: [https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeClockNotSynchronising.md]
*/
SELECT node, message, since, source_path, refused_operators, needs_ssh(node) AS needs_ssh
FROM node_alerts, clock_symptoms
WHERE alert IN ('NodeClockNotSynchronising', 'NodeClockSkewDetected')
ORDER BY since, node, alert;
