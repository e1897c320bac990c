/*
title: A node's connection tracking table is full
severity: warning
match:
  in: {journal: kernel}
  pattern: 'nf_conntrack: table full, dropping packet'
  at_least: 10
explains: [connectivity-outage, node-flapping, probe-failing]
alerts: [NodeHighNumberConntrackEntriesUsed]
affects: [node_pods]
message: >-
  Node {{node}} has dropped packets since it booted, because its connection tracking (conntrack) table was full.
why: >-
  New connections to and from the node and its pods then time out at random, probes and DNS lookups among them. dmesg has
  no dates, so this is a warning only while the node is unwell or an alert says that the table is still nearly full.
remedy: >-
  Raise net.netfilter.nf_conntrack_max for the pool with a Tuned profile that includes openshift-node, whose other
  settings are lost otherwise. OpenShift already allows about a million, so first look for a client that opens most of
  the connections, and make it reuse them.
commands:
  - "{{> on-node}} sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max"
references:
  - https://github.com/redhat-performance/tuned/blob/master/profiles/openshift/tuned.conf
*/
SELECT
  *, needs_ssh(node) AS needs_ssh,
  if(is_failing OR node IN (SELECT node FROM node_alerts WHERE alert LIKE '%Conntrack%'), 'warning', 'info') AS severity
FROM matches;
