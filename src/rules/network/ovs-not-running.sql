/*
title: The network plugin cannot reach Open vSwitch on a node
severity: critical
match:
  in: [{log: [openshift-ovn-kubernetes/ovn*, openshift-sdn/sdn]}, container_statuses]
  pattern: 'openvswitch/db\.sock: (?:database connection failed|connection attempt failed)'
  within_minutes: 15
group_by: []
related: [node, pod]
affects: node_pods
explains: [symptoms, ovn-gateway-missing, ovn-port-binding-timeout]
alerts: [NodeWithoutOVNKubeNodePodRunning]
message: The network plugin cannot reach Open vSwitch on {{or all.node "a node"}}{{quote message}}
why: Open vSwitch runs as a service of the host and carries all pod traffic. Without it the node has no pod network.
remedy: >-
  Get ovsdb-server and ovs-vswitchd running on the node. If they fail with "Permission denied", give /etc/openvswitch
  and the files in it back to the user and group that OVS_USER_ID in /etc/sysconfig/openvswitch names. If they are
  masked or disabled, remove the MachineConfig that does it. Then drain and reboot the node: restarting them in place
  cuts its traffic, including your own session.
commands:
  - oc adm node-logs {{node}} -u ovsdb-server -u ovs-vswitchd
  - ssh core@{{node}} sudo ls -la /etc/openvswitch
references:
  - https://github.com/openvswitch/ovs/blob/main/lib/reconnect.c
*/
-- A pod that starts before the host's services logs this too, and then becomes ready.
FROM matches WHERE is_failing ORDER BY last_at DESC, pod, container, source;
