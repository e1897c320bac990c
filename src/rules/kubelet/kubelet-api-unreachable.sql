/*
title: A node's kubelet cannot reach the API server
severity: critical
needs: [Node]
match:
  in: {journal: kubelet}
  pattern: '(?:Failed to (?:update|ensure) lease|Unable to register node with API server|Error updating node status).*https://(?P<host>[^/\s]+)/\S* (?P<error>[^"]+)'
  within_minutes: 30
explains: [node-not-ready]
symptom_of: [node]
subject: node
group_by: [variant]
message: "Kubelet on {{> the-nodes}} is running, but cannot reach the API at {{host}}{{quote error}}"
why: >-
  A node that cannot renew its lease turns NotReady within a minute, and its pods are evicted five minutes later,
  although they may still be running.
remedy: >-
  Restore the path from the node to {{host}}: its default route and interface, any firewall between them, and the load
  balancer, which must forward that port to the control plane nodes. If a new connection from the node works, restart
  kubelet, which may be holding a dead one.
variants:
  dns:
    remedy: >-
      Make the DNS servers in the node's /etc/resolv.conf reachable, and give them a record for the host of {{host}}
      that points to the API's load balancer. Those servers come from DHCP or the node's NetworkManager profile.
  certificate:
    remedy: >-
      Check the node's clock first. Then make the load balancer for {{host}} pass TCP through, without ending TLS, and
      remove any named certificate for that host from apiserver/cluster: kubelet trusts only the cluster's own CA there.
commands: ["ssh core@{{node}} curl -kv https://{{host}}/readyz"]
evidence: [nodes: node, error]
references: [https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_node_status.go]
*/
SELECT
  node, host, error, down_since AS since, source_path, source_line,
  CASE WHEN error LIKE '%lookup %' THEN 'dns' WHEN error LIKE '%x509:%' THEN 'certificate' END AS variant
FROM matches
JOIN down_nodes USING (node)
-- A node that went off may have logged such a line in passing, some time before.
WHERE is_silent AND last_at >= down_since
QUALIFY row_number() OVER (PARTITION BY node ORDER BY last_at DESC, count DESC, error) = 1
ORDER BY node;
