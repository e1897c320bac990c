/*
title: A kubelet has no serving certificate
severity: warning
needs: [Node]
match:
  - in: {journal: kubelet}
    pattern: 'no serving certificate available for the kubelet'
    within_minutes: 10
    at_least: 20
  - in: scrape_errors
    pattern: ':10250/\S+ remote error: tls: internal error'
  - in: {log: [openshift-monitoring/metrics-server, kube-system/metrics-server]}
    pattern: 'Failed to scrape node.*remote error: tls: internal error" node="(?P<scraped_node>[^"]+)'
    within_minutes: 10
    at_least: 20
explains: [symptoms]
caused_by: [csr-pending]
subject: Kubelet/$node
group_by: []
affects: [ClusterOperator/monitoring, APIService/v1beta1.metrics.k8s.io]
alerts: [KubeletServerCertificateRenewalErrors, KubeletDown]
message: "Kubelet on {{> the-nodes}} has no serving certificate{{quote message}}"
why: The node stays Ready, but logs, exec, port forwarding and metrics fail for all of its pods with a TLS error.
remedy: >-
  Approve the node's pending kubelet-serving CSR. On nodes that have no Machine, that is needed each time the
  certificate is replaced. If there is no such CSR, restart kubelet, which asks again.
commands: [oc get csr, oc adm certificate approve CSR_NAME]
evidence: [nodes: node]
references: [https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet.go]
*/
SELECT node_states.name AS node, message, since, matches.source_path, source_line
FROM matches
JOIN node_states ON node_states.name = coalesce(scraped_node, node)
-- A node that has just joined is still waiting for its first.
WHERE NOT is_recent(created_at, node_states.known_captured_at, 20)
ORDER BY node_states.name, message;
