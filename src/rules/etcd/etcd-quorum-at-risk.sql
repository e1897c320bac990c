/*
title: An etcd member is down or missing, or no leader is agreed
severity: critical
needs: [etcd]
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's etcd runs in its management cluster.
gaps: etcd_quorum_gaps
parameters:
  joining_minutes: 30
  reboot_grace_minutes: 20
caused_by: [node-not-ready]
explains:
  - alert-firing
  - apiserver-cannot-reach-etcd
  - cluster-operator-unhealthy
  - cluster-version-failing
  - crash-loop
  - drain-blocked
  - etcd-requests-time-out
  - static-pod-revision-stuck
  - upgrade-stuck
symptom_of: [Node/$failed_nodes, Pod/openshift-etcd/$failed_pods]
alerts: [etcdMembersDown, etcdInsufficientMembers, etcdNoLeader]
subject: Etcd/cluster
message: >-
  etcd {{#if is_lost}}has no quorum{{else if (eq working quorum)}}cannot lose another member{{else}}is degraded{{/if}},
  with {{working}} of {{count voters "voting member"}} working.
  {{#each rows}}
    {{#if fault}}
      Member {{name}}
      {{pick fault unhealthy="is unhealthy" no-leader="has no leader" no-answer="did not answer"}}{{quote error}}
    {{/if}}
  {{/each}}
  {{#each nodes_without_member}}Node {{this}} has no voting member. {{/each}}
  {{#if is_split}}The members name different leaders.{{/if}}
  {{#if variant}}Its node is being rebooted for an update.{{/if}}
impact: >-
  {{#if is_lost}}The Kubernetes API is down.
  {{else if (eq working quorum)}}If one more etcd member stops, the Kubernetes API goes down.{{/if}}
why: >-
  etcd takes writes only while most of its voting members follow one leader. Of three members it can spare one; when a
  second stops, the Kubernetes API stops with it.
remedy: >-
  Do not drain or restart another control plane node. If the member's host is off or rebooting, let it start: the member
  catches up by itself. If the host or its data is lost, take a backup on a healthy member, and replace the lost one.
  {{> etcd-documented-replacement}} If the majority is gone for good, restore the quorum from a surviving member
  (quorum-restore.sh, from OpenShift 4.18). Restoring a backup is the last resort: it loses every change since.
variants:
  rebooting:
    severity: info
    remedy: >-
      Wait, and do not drain or restart another control plane node. The member catches up by itself within some minutes
      of its node's return.
commands: ["{{> etcd-member-list}}"]
related: [Node/$failed_nodes, Pod/openshift-etcd/$failed_pods]
affects: [$operators, PodDisruptionBudget/openshift-etcd/etcd-guard-pdb]
evidence:
  - quorum
  - members: [id, name, leader, fault, error]
references:
  - https://etcd.io/docs/v3.5/op-guide/failures/
*/
-- One row is a voting member. Its fault is NULL if it works.
WITH members AS (
  SELECT
    member.member_id, member.name AS node,
    CASE
      -- An alarm fails every member's check, although they all answer.
      WHEN NOT bool_or(is_healthy OR coalesce(error, '') LIKE 'Active Alarm%') THEN 'unhealthy'
      WHEN count(status.endpoint) > 0 AND count(leader_id) = 0 THEN 'no-leader'
      WHEN count(status.endpoint) + count(health.endpoint) = 0
        AND EXISTS (FROM etcd_reports WHERE name IN ('endpoint_health', 'endpoint_status')) THEN 'no-answer'
    END AS fault,
    max(error) AS error, max(leader_id) AS leader_id, max(raft_term) AS raft_term,
    coalesce(min(health.source_path), min(member.source_path)) AS path
  FROM etcd_members AS member
  LEFT JOIN etcd_health AS health
    ON list_contains(string_split(client_urls, ','), health.endpoint) AND NOT starts_with(health.endpoint, 'unix')
  LEFT JOIN etcd_status AS status ON status.member_id = member.member_id
  WHERE NOT member.is_learner
  GROUP BY member.member_id, member.name
),
totals AS (
  SELECT
    *,
    count(*) OVER () AS voters, count(*) FILTER (fault IS NULL) OVER () AS working, voters // 2 + 1 AS quorum,
    -- Members are asked one by one, so leaders of different terms only show that an election came between.
    count(DISTINCT leader_id) OVER () > greatest(count(DISTINCT raft_term) OVER (), 1) AS is_split,
    list(node) OVER () AS member_nodes, min(path) OVER () AS source_path
  FROM members
),
control_plane AS (
  SELECT list(name ORDER BY name) AS node_names, count(*) AS node_count
  FROM nodes
  JOIN capture_times USING (object_id)
  -- A node from a later input may be newer than the list of members.
  CROSS JOIN (SELECT min(captured_at) AS listed_at FROM data_files SEMI JOIN etcd_members USING (source_path))
  WHERE is_control_plane
    AND (created_at > least(known_captured_at, listed_at) - to_minutes($joining_minutes)) IS NOT TRUE
),
-- A member starts a little after its node, which by then may have finished its own update.
rebooting AS (
  SELECT coalesce(list(name), []) AS rebooting_nodes
  FROM node_states
  CROSS JOIN update_status
  WHERE is_control_plane AND NOT is_degraded AND (is_updating OR (is_underway AND is_ready))
    AND is_recent(
      greatest(ready_changed_at, if(is_ready AND is_updating, cordoned_at, NULL)), known_captured_at, $reboot_grace_minutes
    )
),
configured AS (
  SELECT max(try_cast(body->>'$.spec.observedConfig.controlPlane.replicas' AS INTEGER)) AS replicas
  FROM objects
  WHERE kind = 'Etcd' AND api_group = 'operator.openshift.io'
)
SELECT
  printf('%x', member_id) AS id, coalesce(node, id) AS name, printf('%x', leader_id) AS leader, fault,
  if(fault = 'unhealthy', error, NULL) AS error, voters, working, quorum, is_split, source_path,
  'etcd-' || min(node) FILTER (fault IS NULL) OVER () AS healthy_pod,
  working < quorum OR is_split AS is_lost,
  -- A fourth or sixth node has no member while it replaces another.
  least(node_count, coalesce(replicas, if(node_count IN (4, 6), node_count - 1, node_count))) AS wanted_voters,
  [each FOR each IN node_names IF voters < wanted_voters AND NOT list_contains(member_nodes, each)]
    AS nodes_without_member,
  list_concat(if(fault IS NULL, [], [node]), nodes_without_member) AS failed_nodes,
  ['etcd-' || each FOR each IN failed_nodes] AS failed_pods,
  if(is_lost, dependents, [ref('ClusterOperator', NULL, 'etcd')]) AS operators,
  CASE WHEN NOT is_lost AND working = voters - 1 AND len(nodes_without_member) = 0
    AND bool_or(fault IS NOT NULL AND list_contains(rebooting_nodes, node)) OVER () THEN 'rebooting' END AS variant,
  -- Not in the front matter: a cluster that cannot give etcd's reports, hosted or not OpenShift, can still be ready.
  if(variant IS NULL, 'risks', NULL) AS upgrade
FROM totals
CROSS JOIN control_plane
CROSS JOIN rebooting
CROSS JOIN configured
CROSS JOIN etcd_dependents
WHERE working < voters OR is_split OR len(nodes_without_member) > 0
ORDER BY member_id;
