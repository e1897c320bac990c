/*
title: Virtual machines have too old a hardware version
severity: warning
needs: [Infrastructure]
applies:
  when: is_due('vsphere-hardware-old')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: vsphere_hardware_gaps
match:
  name: vsphere-hardware
  in: {log: openshift-cluster-storage-operator/vsphere-problem-detector-operator}
  pattern: 'Node (?P<node>\S+) has HW version vmx-(?P<version>\d+)'
upgrade: blocks
explains: [upgrade-blocked]
subject: Infrastructure/cluster
related: [node]
message: >-
  The upgrade to {{before_release}} needs virtual hardware vmx-{{setting}}, and {{count rows "node"}} {{plural rows
  "has" "have"}} {{all.hardware}}: {{all.node}}.
why: The vSphere CSI driver cannot attach volumes to older virtual hardware, and its operator refuses the upgrade.
remedy: >-
  Take an etcd backup. One node at a time, drain it, shut it down and upgrade its compatibility in vCenter to
  vmx-{{setting}} or later. Power it on, and uncordon it once it is Ready. Wait until etcd is healthy before the next.
  Upgrade the template that new machines are cloned from, too.
evidence: [before_release, nodes: [node, hardware]]
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/update-vsphere-virtual-hardware-on-control-plane-nodes.adoc
*/
SELECT due.*, node, 'vmx-' || hardware_version AS hardware, source_path, source_line
FROM prerequisites_of('vsphere-hardware-old') AS due
JOIN vsphere_hardware ON hardware_version < try_cast(setting AS INTEGER)
ORDER BY node;
