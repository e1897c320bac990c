/*
id: etcd-quorum-at-risk
title: An etcd member is down or missing, or no leader is agreed
area: etcd
severity: critical
needs: [etcd]
gaps: etcd_quorum_gaps
parameters:
  joining_minutes: 30
caused_by: [node-not-ready]
explains: [cluster-operator-unhealthy, crash-loop, upgrade-stuck]
suspects:
  - etcd_health WHERE is_healthy IS NOT TRUE AND NOT starts_with(endpoint, 'unix')
  - >-
    etcd_members LEFT JOIN etcd_status USING (member_id) WHERE NOT is_learner
    HAVING count(leader_id) < count(*) OR count(DISTINCT leader_id) > 1 OR count(DISTINCT member_id) < 3
why: >-
  etcd takes writes only while most of its voting members follow one leader. Of three members it can spare one; when a
  second stops, the Kubernetes API stops with it.
remedy: >-
  Do not drain or restart another control plane node. Bring the member's node or pod back, or take a backup and replace
  the member. If the majority is gone for good, restore from a backup.
references:
  - https://etcd.io/docs/v3.5/op-guide/failures/
*/
WITH voters AS (
  SELECT
    member_id,
    coalesce(name, printf('%x', member_id)) AS member,
    name AS node,
    [url FOR url IN string_split(client_urls, ',') IF NOT starts_with(url, 'unix')] AS urls,
    source_path
  FROM etcd_members
  WHERE NOT is_learner
),
-- One row is a voter. Its fault is NULL if it works.
examined AS (
  SELECT
    voter.member_id, member, node,
    CASE
      -- An alarm fails every member's check, although they all answer.
      WHEN NOT bool_or(is_healthy OR coalesce(error, '') LIKE 'Active Alarm%')
        THEN concat('is unhealthy', ' (' || excerpt(max(error)) || ')')
      WHEN count(status.endpoint) > 0 AND count(leader_id) = 0 THEN 'has no leader'
      WHEN count(status.endpoint) + count(health.endpoint) = 0
        AND EXISTS (FROM etcd_reports WHERE name IN ('endpoint_health', 'endpoint_status')) THEN 'did not answer'
    END AS fault,
    max(leader_id) AS leader_id,
    max(raft_term) AS raft_term,
    coalesce(min(health.source_path), min(voter.source_path)) AS source_path
  FROM voters AS voter
  LEFT JOIN etcd_health AS health ON list_contains(voter.urls, health.endpoint)
  LEFT JOIN etcd_status AS status ON status.member_id = voter.member_id
  GROUP BY voter.member_id, member, node
),
tallied AS (
  SELECT
    count(*) AS voters,
    count(*) - count(fault) AS working,
    count(*) // 2 + 1 AS quorum,
    -- Members are asked one by one, so leaders of different terms only show that an election came between.
    count(DISTINCT leader_id) > greatest(count(DISTINCT raft_term), 1) AS is_split,
    list(member || ' ' || fault ORDER BY member) FILTER (fault IS NOT NULL) AS faults,
    list(node ORDER BY node) FILTER (fault IS NOT NULL AND node IS NOT NULL) AS failed_nodes,
    list(node ORDER BY node) AS member_nodes,
    list({id: printf('%x', member_id), name: member, leader: printf('%x', leader_id), fault: fault} ORDER BY member_id)
      AS members,
    min(source_path) AS source_path
  FROM examined
),
control_plane AS (
  SELECT list(name ORDER BY name) AS names
  FROM nodes
  CROSS JOIN cluster
  WHERE is_control_plane AND NOT is_recent(created_at, captured_at, $joining_minutes)
),
judged AS (
  SELECT
    *,
    -- A fourth node has no member while it replaces one of the three.
    [each FOR each IN names IF voters < least(len(names), 3) AND NOT list_contains(member_nodes, each)]
      AS memberless_nodes,
    working < quorum OR is_split AS is_lost
  FROM tallied
  CROSS JOIN control_plane
  WHERE voters > 0
)
SELECT
  'Etcd' AS kind,
  NULL AS namespace,
  'cluster' AS name,
  format(
    '{}, with {} of {} working: {}.',
    CASE
      WHEN is_lost THEN 'etcd has no quorum'
      WHEN working = quorum THEN 'etcd cannot lose another member'
      ELSE 'etcd is degraded'
    END,
    working,
    counted(voters, 'voting member'),
    array_to_string(list_concat(
      faults,
      [each || ' has no voting member' FOR each IN memberless_nodes],
      if(is_split, ['the members name different leaders'], [])
    ), '; ')
  ) AS message,
  flatten([
    [ref('Node', NULL, each), ref('Pod', 'openshift-etcd', 'etcd-' || each)]
    FOR each IN list_concat(failed_nodes, memberless_nodes, [])
  ]) AS related,
  list_concat(
    if(is_lost, dependents, [ref('ClusterOperator', NULL, 'etcd')]),
    etcd_alerts('^etcd(MembersDown|InsufficientMembers|NoLeader)$')
  ) AS affects,
  {quorum: quorum, members: members} AS evidence,
  ['oc get pods -n openshift-etcd -l k8s-app=etcd -o wide'] AS commands,
  -- Not in the front matter: a cluster that cannot give etcd's reports, hosted or not OpenShift, can still be ready.
  'risks' AS upgrade,
  source_path
FROM judged
CROSS JOIN etcd_dependents
WHERE working < voters OR is_split OR len(memberless_nodes) > 0;
