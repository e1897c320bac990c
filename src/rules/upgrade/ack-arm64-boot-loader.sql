/*
title: The boot loader of arm64 nodes may be too old
severity: warning
needs: [Node]
applies:
  when: is_due('ack-arm64-boot-loader')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
subject: ConfigMap/openshift-config/admin-acks
key: ack_key
related: [node]
message: The cluster has {{count rows "arm64 node"}} ({{all.node}}), so {{> needs-ack}}.
why: An upgrade leaves the boot loader as it was installed, and an old one cannot start the arm64 kernel of 4.19.
remedy: Check the nodes and their boot images as https://access.redhat.com/solutions/7119697 describes. {{> ack-when}}
commands:
  - >-
    {{> acknowledge}}
evidence: [before_release, ack_key, nodes: node]
references:
  - https://github.com/openshift/machine-config-operator/pull/5027
*/
SELECT due.*, name AS node
FROM prerequisites_of('ack-arm64-boot-loader') AS due
JOIN objects ON kind = 'Node' AND api_group = ''
WHERE coalesce(body->>'$.status.nodeInfo.architecture', body->>'$.metadata.labels."kubernetes.io/arch"') = 'arm64'
ORDER BY node;
