/*
title: Open vSwitch stalls on a control plane node
severity: warning
needs: [Node]
match:
  in: {journal: ovs-vswitchd}
  # Open vSwitch logs from one second up, which a busy but healthy node reaches. This takes five or more.
  pattern: 'Unreasonably long (?P<milliseconds>[5-9]\d{3}|\d{5,})ms poll interval'
  within_minutes: 60
subject: node
explains: [ovn-port-binding-timeout, connectivity-outage, sandbox-failing]
alerts: [OVNKubernetesNodeOVSOverflowUserspace, OVNKubernetesNodeOVSOverflowKernel]
message: >-
  ovs-vswitchd on node {{node}} stalled {{count stalls "time"}} in the last hour, for up to {{seconds}} seconds
  ("Unreasonably long poll interval").
why: >-
  While its main loop is stalled, Open vSwitch sets up no ports or flows, so new pods and connections time out. It is
  nearly always short of CPU. A must-gather holds this journal for the control plane nodes only.
remedy: >-
  Give the node's system services CPU: move busy pods away or enlarge the node, and raise systemReserved in a
  KubeletConfig, or spec.cpu.reserved in its PerformanceProfile. Both changes reboot the pool's nodes. On a virtual
  machine, remove CPU limits and overcommitment on the hypervisor.
commands:
  - oc adm top node {{node}}
  - oc debug node/{{node}} -- chroot /host top -b -n 1
references:
  - https://github.com/openvswitch/ovs/blob/main/lib/timeval.c
*/
SELECT
  node, sum(count)::BIGINT AS stalls, max(try_cast(milliseconds AS BIGINT)) // 1000 AS seconds,
  min(source_path) AS source_path
FROM matches
WHERE node IS NOT NULL
GROUP BY node
HAVING stalls >= 3;
