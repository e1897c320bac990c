/*
title: A node's interface MTU is too small for the pod network
severity: critical
match:
  - in: [{log: [openshift-ovn-kubernetes/ovnkube-*, openshift-sdn/sdn]}, container_statuses]
    pattern: 'MTU \((?P<mtu>\d+)\)(?: of network interface (?P<interface>\S+))? is too small for specified overlay MTU \((?P<needed>\d+)\)'
    within_minutes: 60
    only_if_failing: true
group_by: []
related: [node, pod]
affects: node_pods
explains: [symptoms]
alerts: [NodeWithoutOVNKubeNodePodRunning, NodeWithoutSDNPod]
message: >-
  The network plugin ({{nameOf subject}}) cannot start on {{or all.node "a node"}}: the MTU of the host's interface
  {{#if interface}}{{interface}}{{/if}} is {{mtu}}, and the overlay needs {{or wanted_mtu needed}}{{quote message}}
why: >-
  Each pod packet is wrapped in a tunnel header and must still fit the host's interface. The plugin refuses to start
  otherwise, so the node gets no pod network.
remedy: >-
  Raise the MTU of the node's primary interface to that of the other nodes: at least
  {{#if wanted_mtu}}{{wanted_mtu}}, which is the cluster network MTU of {{pod_mtu}} plus {{overhead}}.
  {{#if (eq overhead "100")}}IPsec needs 46 more. The {{needed}} in the error only lets the plugin start.{{/if}}
  {{else}}the cluster network MTU plus 100 for OVN-Kubernetes (146 with IPsec), or plus 50 for OpenShift SDN.{{/if}}
  Set it where it comes from (DHCP option 26, the NetworkManager profile, or the hypervisor's network), then drain and
  reboot the node. If that network cannot carry larger packets, lower the cluster network MTU with an MTU migration
  (spec.migration.mtu of network.operator/cluster), which reboots every node at least twice. The operator refuses a
  direct edit of the mtu field.
commands:
  - "{{#unless wanted_mtu}}oc get network.config/cluster -o jsonpath='{.status.clusterNetworkMTU}'{{/unless}}"
  - ssh core@{{node}} ip link show
evidence: [node, pod, container, mtu, message, last_at]
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/node/default_node_network_controller.go
  - https://github.com/openshift/sdn/blob/master/pkg/network/node/node.go
  - https://github.com/openshift/openshift-docs/blob/main/modules/nw-cluster-mtu-change-about.adoc
*/
SELECT
  -- A crash loop keeps the logs of its last two runs only, so they do not tell when it began.
  matches.* REPLACE (down_since AS since),
  -- As text, since an MTU is written without a thousands separator.
  pod_mtu::VARCHAR AS pod_mtu, header::VARCHAR AS overhead,
  -- In the middle of a migration the configuration may still give the old MTU.
  if(pod_mtu + header >= try_cast(needed AS INTEGER), pod_mtu + header, NULL)::VARCHAR AS wanted_mtu
FROM matches
LEFT JOIN down_nodes USING (node)
LEFT JOIN (SELECT pod_mtu, MAP {'OVNKubernetes': 100, 'OpenShiftSDN': 50}[plugin] AS header FROM cluster_network) ON true
ORDER BY is_in_grace, is_failing DESC, last_at DESC, count DESC, node, source_path, message;
