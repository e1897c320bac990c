/*
id: partitioning-node-unprepared
title: A node of a partitioned cluster offers no management cores
area: partitioning
severity: warning
needs: [Node, Infrastructure]
applies:
  when: SELECT has_admission AND is_all_nodes FROM partitioning_mode
  otherwise: It concerns OpenShift clusters whose cpuPartitioning is AllNodes.
why: >-
  Partitioned pods request management.workload.openshift.io/cores in place of cpu, so they do not fit on a node that
  does not offer it. Admission also refuses to register such a node.
remedy: >-
  Check that the node's machine config pool writes /etc/kubernetes/openshift-workload-pinning, and that the node has
  rebooted into that configuration.
references:
  - https://github.com/openshift/kubernetes/tree/master/openshift-kube-apiserver/admission/autoscaling/managednode
*/
SELECT
  'Node' AS kind, NULL AS namespace, name,
  format(
    'Node {} has no {} in its {}, though cpuPartitioning is AllNodes.', name, management_cores(),
    if(capacity[management_cores()] IS NULL, 'capacity', 'allocatable resources')
  ) AS message
FROM nodes
WHERE capacity[management_cores()] IS NULL OR allocatable[management_cores()] IS NULL;
