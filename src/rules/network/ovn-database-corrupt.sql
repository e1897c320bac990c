/*
title: An OVN database file is corrupt
severity: critical
applies: {when: may_run_ovn(), otherwise: The cluster does not use OVN-Kubernetes.}
match:
  - in: &places [{log: [openshift-ovn-kubernetes/nbdb, openshift-ovn-kubernetes/sbdb, openshift-ovn-kubernetes/ovn-dbchecker]}, container_statuses]
    pattern: '(?P<file>ovn[ns]b_db\.db)\b.*(?:cannot identify file type|unexpected file format|but should have hash|parse error at offset|attempts to truncate log|shows that the server left the cluster|error reading \d+ bytes starting at offset)'
    within_minutes: 60
    only_if_failing: true
  - in: *places
    pattern: 'error reading record \d+ from (?P<file>OVN_\w+bound) log'
    within_minutes: 60
    only_if_failing: true
group_by: []
related: [node, pod]
affects: node_pods
explains: [symptoms, ovn-database-unreachable, ovn-port-binding-timeout]
alerts: [NodeWithoutOVNKubeNodePodRunning, OVNKubernetesControllerDisconnectedSouthboundDatabase, NorthboundStale, SouthboundStale]
message: The OVN database {{file}} on {{or all.node "a node"}} is corrupt or unusable{{quote message}}
why: >-
  A power cut or a full disk can leave the file cut short. Until it is rebuilt, new pods, Services and policies are not
  programmed.
remedy: >-
  Free space on the node if its disk is full. Each node has its own databases, which are rebuilt from the Kubernetes
  API. One node at a time, since its pods lose traffic meanwhile: move ovnnb_db.db and ovnsb_db.db out of
  /var/lib/ovn-ic/etc, then delete its ovnkube-node pod. Leave the rest of that folder, which holds the node's
  certificate. If the new pod is ready and pods there still have no network, drain and reboot the node, which restarts
  Open vSwitch too.
commands:
  - ssh core@{{node}} 'df -h /var; sudo ls -l /var/lib/ovn-ic/etc'
  - ssh core@{{node}} 'sudo sh -c "mv /var/lib/ovn-ic/etc/ovn?b_db.db /var/tmp/"'
  - oc delete pod -n openshift-ovn-kubernetes -l app=ovnkube-node --field-selector spec.nodeName={{node}}
variants:
  raft:
    remedy: >-
      Free space on the node if its disk is full. Before 4.14 the databases are one Raft cluster for all nodes. Do not
      remove its files or restart the ovnkube-master pods that still run: losing a second member stops network changes
      everywhere. Ask support for the procedure to rebuild this member.
    commands:
      - oc get pods -n openshift-ovn-kubernetes -l app=ovnkube-master -o wide
references:
  - https://github.com/okd-project/okd/issues/367
  - https://github.com/openvswitch/ovs/blob/main/ovsdb/log.c
  - https://github.com/openshift/cluster-network-operator/blob/master/bindata/network/ovn-kubernetes/self-hosted/ovnkube-node.yaml
  - https://github.com/openvswitch/ovs/blob/main/ovsdb/raft.c
*/
SELECT * REPLACE (if(starts_with(pod, 'ovnkube-node'), NULL, 'raft') AS variant)
FROM matches
ORDER BY last_at DESC, pod, container, source;
