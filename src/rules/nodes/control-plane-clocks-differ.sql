/*
title: The clocks of the control plane nodes differ
severity: warning
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's etcd runs in its management cluster.
match:
  in: {log: [openshift-etcd/etcd, openshift-etcd/etcd-member, kube-system/etcd]}
  pattern: 'prober found high clock drift.*"remote-peer-id":"(?P<peer_id>[\da-f]+)"|the clock difference against peer (?P<old_peer_id>[\da-f]+) is too high'
  within_minutes: 30
  at_least: 10
explains: [cluster-operator-unhealthy, node-clock-behind]
caused_by: [node-clock-unsynchronised]
subject: node
group_by: []
affects: [ClusterOperator/$refused_operators]
message: >-
  etcd finds the clock of {{#if behind}}node {{all.behind}}{{else}}a peer{{/if}} to be behind that of
  {{all.ahead}} {{#if drift}}by {{drift}}{{/if}}.
why: >-
  etcd says so from one second up. With more, a new token or certificate from one control plane node is not yet valid on
  another, and requests fail at random.
remedy: >-
  {{> repair-chrony}} If chrony shows no offset on either node, the network between them is delaying etcd's probes.
commands:
  - "{{> on-node}} chronyc tracking"
  - "{{> on-node}} systemctl restart chronyd"
evidence: [message]
references: [https://github.com/etcd-io/etcd/blob/main/server/etcdserver/api/rafthttp/probing_status.go]
*/
WITH pairs AS (
  SELECT node AS ahead, member.name AS behind, message, since, last_at, matches.source_path, source_line
  FROM matches
  LEFT JOIN etcd_members AS member ON printf('%x', member_id) = coalesce(peer_id, old_peer_id)
  WHERE node IS NOT NULL
),
-- The wrong clock is the one that differs from both others.
blamed AS (SELECT *, if(behind IS NULL OR count(DISTINCT behind) OVER () > 1, ahead, behind) AS node FROM pairs)
SELECT
  *, needs_ssh(node) AS needs_ssh,
  nullif(regexp_replace(regexp_extract(message, 'clock-drift":"([^"]+)', 1), '\.\d+', ''), '') AS drift
FROM blamed, clock_symptoms
ORDER BY ahead, behind, last_at DESC;
