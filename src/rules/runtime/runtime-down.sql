/*
title: A node's container runtime is down
severity: critical
needs: [Node]
match:
  in: [conditions, {journal: kubelet}]
  pattern: '(?P<error>container runtime is down|container runtime not ready: [^"\]]+|dial unix \S+/(?:crio|containerd)\.sock: connect: [a-z ]+)'
  within_minutes: 30
explains: [node-not-ready, kubelet-exiting, pleg-unhealthy]
symptom_of: [node]
subject: node
group_by: []
message: "The container runtime (CRI-O) on {{> the-nodes}} is not running, or does not answer{{quote error}}"
why: Without its runtime kubelet can neither start nor stop containers, and reports the node as NotReady.
remedy: >-
  Restart CRI-O over SSH. If it will not start, its status names the reason, which is usually one of three: a full /var,
  which needs space; a bad file in /etc/crio or /etc/containers, which comes from a MachineConfig,
  ContainerRuntimeConfig or image.config/cluster and is corrected there; or damaged storage, which needs crio wipe -f
  and a reboot. That removes every image, so first make sure that the node can reach its registries.
commands:
  - ssh core@{{node}} sudo systemctl restart crio
  - ssh core@{{node}} sudo systemctl status crio
evidence: [nodes: node]
references: [https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/runtime.go]
*/
SELECT node, error, down_since AS since, source_path, source_line
FROM matches
JOIN down_nodes USING (node)
ORDER BY down_since, node, length(error) DESC, error;
