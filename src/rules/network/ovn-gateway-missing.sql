/*
title: OVN-Kubernetes finds no br-ex or no default gateway on a node
severity: critical
applies: {when: may_run_ovn(), otherwise: The cluster does not use OVN-Kubernetes.}
match:
  - in: &places [{log: openshift-ovn-kubernetes/ovnkube-*}, container_statuses]
    pattern: 'error looking up gw interface|failed to find IPv4 address on interface'
    within_minutes: 60
    only_if_failing: true
  - in: *places
    pattern: 'unable to find default gateway|failed to get default gateway interface'
    within_minutes: 60
    only_if_failing: true
    variant: route
group_by: [variant]
related: [node, pod]
affects: node_pods
explains: [symptoms]
alerts: [NodeWithoutOVNKubeNodePodRunning]
message: >-
  ovnkube-node cannot start on {{or all.node "a node"}}, because the bridge br-ex is missing or has no IP
  address{{quote message}}
why: >-
  At each boot ovs-configuration.service moves the interface that holds the default route into the bridge br-ex.
  OVN-Kubernetes needs both the bridge and that route, and without it the node has no pod network.
remedy: >-
  Make sure that the node's primary interface comes up at boot with its address and a default route, and that no
  NodeNetworkConfigurationPolicy, MachineConfig or leftover NetworkManager profile claims that interface or br-ex. The
  journal of ovs-configuration names the connection that failed. Then drain and reboot the node, which builds br-ex
  again. Keep console access at hand: the node may drop off the network.
variants:
  route:
    message: >-
      ovnkube-node cannot start on {{or all.node "a node"}}, because the host has no default route through
      br-ex{{quote message}}
    remedy: >-
      Give the node's primary interface a default gateway, for each IP family of the cluster, through DHCP or its
      NetworkManager profile. It is needed even on an isolated network. Then drain and reboot the node, so that
      ovs-configuration builds br-ex on that interface.
commands:
  - oc adm node-logs {{node}} -u ovs-configuration
  - ssh core@{{node}} 'nmcli connection show; ip route'
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/node/gateway_init.go
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/node/helper_linux.go
*/
