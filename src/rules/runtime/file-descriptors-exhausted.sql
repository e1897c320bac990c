/*
title: A node is running out of file descriptors
severity: warning
match:
  - in: alerts
    pattern: 'File descriptors limit at (?P<host>\S+) is currently at'
  - in: {journal: [kubelet, crio]}
    pattern: 'too many open files in system|(?:accept4|socket|pipe2): too many open files'
    within_minutes: 30
    at_least: 3
explains: [symptoms]
alerts: [NodeFileDescriptorLimit]
subject: node
message: "Node {{node}} is running out of file descriptors{{quote message}}"
why: Once they are gone, nothing on the node can open a file or a connection, kubelet and CRI-O included.
remedy: >-
  Find the process that holds the most, and restart its pod or service. That is nearly always a leak, which a higher
  fs.file-max only delays.
commands:
  - ssh core@{{node}} 'sudo find /proc -maxdepth 3 -path "/proc/*/fd/*" | cut -d/ -f3 | uniq -c | sort -rn | head'
evidence: [message]
references: [https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFileDescriptorLimit.md]
*/
SELECT coalesce(host, node) AS node, message, since, source_path, source_line
FROM matches
ORDER BY last_at DESC, message;
