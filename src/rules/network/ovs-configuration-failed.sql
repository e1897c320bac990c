/*
title: ovs-configuration could not build br-ex on a control plane node
severity: warning
needs: [Node]
applies: {when: may_run_ovn(), otherwise: The cluster does not use OVN-Kubernetes.}
match:
  in: {journal: ovs-configuration}
  # The script traces itself, so each error is also there as an echo command.
  pattern: '(?:^|: )(?P<error>ERROR: (?:Unable to find default gateway interface|cannot find connection for interface|Cannot bring up (?:connection|any slave)|configure-ovs exited with error).*)'
subject: node
affects: node_pods
explains: [symptoms, ovn-gateway-missing]
message: ovs-configuration.service could not build the bridge br-ex on node {{node}}{{quote error}}
why: >-
  The service moves the node's primary interface into br-ex at boot. When it fails it rolls back, and OVN-Kubernetes
  cannot start there. A must-gather holds this journal for the control plane nodes only.
remedy: >-
  Repair the NetworkManager profile of the node's primary interface, so that it is active at boot with an address and
  a default route, and remove any second profile for the same device. For a bond or VLAN, check its members and the
  switch ports. Then reboot the node, one control plane node at a time and with console access at hand.
commands:
  - ssh core@{{node}} 'nmcli connection show; ip route'
references:
  - https://github.com/openshift/machine-config-operator/blob/main/templates/common/_base/files/configure-ovs-network.yaml
*/
WITH failing AS (
  SELECT node, down_since FROM down_nodes
  UNION ALL
  SELECT node, unready_since FROM unhealthy_pods
  SEMI JOIN pods ON pods.object_id = unhealthy_pods.object_id AND NOT pods.is_ready
  WHERE workload_name = 'ovnkube-node' AND unready_minutes >= 5
)
SELECT node, error, source_path, source_line
FROM matches
-- The journal reaches back over boots that have since been put right.
SEMI JOIN failing ON failing.node = matches.node AND (last_at < down_since - INTERVAL 1 HOUR) IS NOT TRUE
ORDER BY contains(error, 'exited with error'), last_at DESC, source_path, source_line DESC;
