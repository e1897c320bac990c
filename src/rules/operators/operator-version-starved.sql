/*
id: operator-version-starved
title: Versions of an operator wait on one Lease
area: operators
severity: warning
needs: [Deployment]
gaps: operator_deployment_gaps
caused_by: [operator-olm-install-left-over]
suspects: operator_suspects
why: >-
  Every version elects a leader on the same Lease, so only one version in a namespace does any work. The others wait
  for it, and still report Ready.
remedy: Once the selectors are disjoint, switch leader election off and run one replica of each version.
references:
  - https://github.com/stackrox/stackrox/blob/master/operator/cmd/main.go
*/
WITH electors AS (
  SELECT id, subject, operator, namespace, name, lease, concat(namespace, '/', lease) AS election
  FROM operator_instances
  WHERE lease IS NOT NULL AND can_start
  QUALIFY count(*) OVER (PARTITION BY namespace, lease) > 1
),
-- The holder is written `<pod>_<uuid>`.
holders AS (
  SELECT
    concat(lease.namespace, '/', lease.name) AS election,
    nullif(split_part(body->>'$.spec.holderIdentity', '_', 1), '') AS holder_pod,
    electors.subject AS holder
  FROM objects AS lease
  LEFT JOIN pod_owners AS owner
    ON (owner.namespace, owner.pod) = (lease.namespace, split_part(body->>'$.spec.holderIdentity', '_', 1))
  LEFT JOIN electors ON electors.subject = ref(workload_kind, owner.namespace, workload_name)
  WHERE lease.kind = 'Lease' AND lease.api_group = 'coordination.k8s.io' AND lease.name IN (SELECT lease FROM electors)
),
-- One row is a resource that only the electors of one Lease serve.
dependants AS (
  SELECT resource, min(election) AS election, list(id) AS servers
  FROM operator_claims
  LEFT JOIN electors USING (id)
  WHERE is_active AND NOT is_paused
  GROUP BY resource
  HAVING count(election) = count(*) AND count(DISTINCT election) = 1
),
-- One row is an elector, and the resources that go unserved while it leads.
reigns AS (
  SELECT electors.*, list(resource ORDER BY resource) FILTER (NOT list_contains(servers, id)) AS starved
  FROM electors
  LEFT JOIN dependants USING (election)
  GROUP BY ALL
),
elections AS (
  SELECT
    operator, namespace, lease, holder_pod, holder,
    list(subject ORDER BY subject) AS members,
    -- With the holder unknown, only what holds whichever leads is certain.
    bool_and(starved IS NOT NULL) FILTER (holder IS NULL OR holder = subject) AS starves,
    list_sort(list_distinct(flatten(list(starved) FILTER (holder IS NULL OR holder = subject)))) AS starved
  FROM reigns
  LEFT JOIN holders USING (election)
  GROUP BY operator, namespace, lease, holder_pod, holder
)
SELECT
  unnest(members[1]),
  lease AS key,
  if(starves, 'critical', 'warning') AS severity,
  concat(
    format(
      '{} Deployments of {} ({}) elect on Lease {}, so only one of them works.',
      len(members), operator, listed_refs(members), lease
    ),
    coalesce(' Deployment ' || holder.name, ' Pod ' || holder_pod) || ' holds it.',
    CASE WHEN starves THEN
      format(' Nothing reconciles {}{}.', if(holder IS NULL, 'at least one of ', ''), listed_refs(starved))
    END
  ) AS message,
  list_concat(members[2:], [ref('Lease', namespace, lease)], if(starves, starved, [])) AS related,
  {holder: holder.name, holder_pod: holder_pod} AS evidence
FROM elections;
