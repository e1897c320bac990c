/*
title: A container cannot listen on its port, which something else holds
severity: warning
needs: [Pod]
explains: [symptoms]
symptom_of: [$affects, node]
key: port
related: [pod]
message: >-
  Container {{container}} of {{subject}} cannot listen {{#if port}}on port {{port}}{{/if}} on {{all.node}}, because another
  process does{{quote message}}
why: A pod on the host's network shares its ports with every other such pod, and with the node's own services.
remedy: >-
  Find the process that listens there. If it is another agent or pod, such as a second exporter, move that to another
  port, or keep it off these nodes. If it is a leftover container of this pod, stop it with crictl. In a pod with its own
  network, it is another container of the same pod.
commands: ["oc debug node/{{node}} -- chroot /host ss -ltnup sport = :{{port}}"]
evidence: [port, nodes: node, message]
references:
  - https://github.com/openshift/enhancements/blob/master/dev-guide/host-port-registry.md
*/
SELECT *, first_group(message, ':(\d{2,5})\b[^\d]*(?i:address already in use)') AS port
FROM reported_errors
WHERE error = 'port-taken' AND source = 'crash' AND node IS NOT NULL
ORDER BY position;
