/*
title: A kubelet has no valid client certificate
severity: critical
needs: [Node]
match:
  in: {journal: kubelet}
  pattern: 'existing bootstrap client certificate .*is expired|currently active client certificate has expired|User \\*"system:anonymous\\*" cannot|No valid client certificate is found|(?:Unable to register node with API server|Failed to ensure lease exists).*Unauthorized'
  within_minutes: 30
explains: [symptoms]
caused_by: [csr-pending]
subject: node
group_by: []
message: "Kubelet on {{> the-nodes}} has no client certificate that the API server accepts{{quote message}}"
why: >-
  The certificate lasts a day after the installation, and a month from then on. A node that is off or cut off when it is
  due for renewal must ask for a new one, and nothing approves that for a node that already exists.
remedy: >-
  Approve the pending client CSR in the node's name, and a minute later the serving CSR that follows.
  If it makes none, check the
  node's clock, and that its /etc/kubernetes/kubeconfig is the same as on a healthy node, then restart kubelet.
commands: [oc get csr, oc adm certificate approve CSR_NAME]
evidence: [nodes: node]
references: [https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/certificate/bootstrap/bootstrap.go]
*/
SELECT node, message, down_since AS since, source_path, source_line
FROM matches
JOIN down_nodes USING (node)
WHERE is_silent
ORDER BY last_at DESC, node;
