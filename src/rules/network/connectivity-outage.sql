/*
id: connectivity-outage
title: A connectivity check has an open outage
area: network
severity: warning
needs: [PodNetworkConnectivityCheck]
parameters:
  grace_minutes: 5
  stale_minutes: 30
suspects: >-
  objects WHERE kind = 'PodNetworkConnectivityCheck' AND regexp_matches(body, '"(conditions|outages)"')
  AND object_id NOT IN (SELECT object_id FROM conditions WHERE type = 'Reachable' AND status = 'True')
why: >-
  OpenShift connects every minute from a pod to the API servers, the load balancers and a pod on each node. Outages
  that share a target point at that target. Outages to every target point at the source's node.
remedy: Check that the target is running, then the network plugin on both nodes and any firewall between them.
*/
WITH parsed AS (
  SELECT namespace, name, from_json(body, '{
    "spec": {"sourcePod": "VARCHAR", "targetEndpoint": "VARCHAR"},
    "status": {
      "conditions": [{"type": "VARCHAR", "status": "VARCHAR", "message": "VARCHAR", "lastTransitionTime": "TIMESTAMP"}],
      "failures": [{"time": "TIMESTAMP"}],
      "outages": [{"start": "TIMESTAMP", "end": "TIMESTAMP"}]
    }
  }') AS probe
  FROM objects
  WHERE kind = 'PodNetworkConnectivityCheck' AND api_group = 'controlplane.operator.openshift.io'
),
-- A check's name is `network-check-source-<node>-to-<target>`. A target on a node ends with that node's short name.
checks AS (
  SELECT
    namespace, name, probe.spec.sourcePod AS source_pod, probe.spec.targetEndpoint AS endpoint,
    nullif(regexp_extract(name, '^network-check-source-(.+?)-to-', 1), '') AS source,
    regexp_replace(name, '^.+?-to-', '') AS target,
    regexp_extract(target, '^(?:network-check-target|.+?-endpoint)-(.+)$', 1) AS target_host,
    [each FOR each IN probe.status.conditions IF each.type = 'Reachable'][1] AS reachable,
    list_max([each.start FOR each IN probe.status.outages IF each."end" IS NULL]) AS opened_at,
    list_max([each.time FOR each IN probe.status.failures]) AS failed_at,
    coalesce(opened_at, reachable['lastTransitionTime']) AS since
  FROM parsed
),
hosts AS (
  SELECT split_part(name, '.', 1) AS host, list(ref('Node', NULL, name) ORDER BY name) AS node_refs
  FROM nodes
  GROUP BY host
)
SELECT
  'PodNetworkConnectivityCheck' AS kind,
  namespace,
  name,
  if(is_recent(since, captured_at, $grace_minutes), 'info', 'warning') AS severity,
  concat(
    'The check from ', coalesce('node ' || source, 'pod ' || source_pod, 'its pod'), ' cannot reach ', target,
    ' at ' || endpoint, '.'
  ) AS message,
  list_concat(target_node.node_refs, source_node.node_refs) AS related,
  {source_pod: source_pod, endpoint: endpoint, last_failure_at: failed_at, error: excerpt(reachable.message)}
    AS evidence,
  ['oc get ' || oc_target('PodNetworkConnectivityCheck', namespace, name) || ' -o yaml'] AS commands,
  since
FROM checks
LEFT JOIN hosts AS target_node ON target_node.host = target_host
LEFT JOIN hosts AS source_node ON source_node.host = source
CROSS JOIN cluster
WHERE coalesce(reachable.status = 'False', opened_at IS NOT NULL)
  -- When its source pod moves to another node, a check stops and keeps its last state.
  AND (failed_at IS NULL OR is_recent(failed_at, captured_at, $stale_minutes));
