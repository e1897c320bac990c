/*
id: cluster-operator-unhealthy
title: A cluster operator is unavailable or degraded
area: cluster
severity: critical
needs: [ClusterOperator]
parameters:
  upgrade_grace_minutes: 10
  head_start_hours: 6
upgrade: risks
caused_by: [replicas-short]
suspects:
  - conditions WHERE kind = 'ClusterOperator' AND (type, status) IN (('Available', 'False'), ('Degraded', 'True'))
why: >-
  Each cluster operator runs one part of the platform. Unavailable means that the part is down, and degraded that it
  has been faulty for a while. An upgrade waits on either. When several fail, the earliest is often the cause.
remedy: Read the operator's message, then the pods and logs in its namespaces.
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/ClusterOperatorDegraded.md
*/
WITH unhealthy AS (
  SELECT
    name,
    string_agg(if(type = 'Available', 'unavailable', 'degraded'), ' and ' ORDER BY type) AS state,
    min(since) AS since,
    list({type: type, reason: reason, message: excerpt(message)} ORDER BY type) AS faults,
    regexp_extract_all(string_agg(message, ' ' ORDER BY type), '[\w.-]*\w') AS words
  FROM conditions
  WHERE kind = 'ClusterOperator' AND (type, status) IN (('Available', 'False'), ('Degraded', 'True'))
  GROUP BY name
),
-- One row is an object that may be behind an operator's trouble.
leads AS (
  SELECT unhealthy.name, unnest(pod.suspects) AS suspect
  FROM unhealthy
  JOIN operator_namespaces ON operator = unhealthy.name
  JOIN unready_pods AS pod USING (namespace)
  -- Most operators have a pod on every node. One that failed long before the node did has another reason.
  WHERE (pod.node_down_since > unhealthy.since + to_hours($head_start_hours)) IS NOT TRUE
  UNION
  -- A workload that cannot create its pods has no unready one.
  SELECT unhealthy.name, ref(short.kind, short.namespace, short.name)
  FROM unhealthy
  JOIN operator_namespaces ON operator = unhealthy.name
  JOIN workloads AS short USING (namespace)
  ANTI JOIN ailing_pods AS pod ON (pod.namespace, workload_name) = (short.namespace, short.name)
  WHERE short.kind IN ('Deployment', 'StatefulSet', 'DaemonSet') AND ready_pods < wanted_pods
  UNION
  SELECT unhealthy.name, ref('Node', NULL, nodes.name)
  FROM unhealthy
  JOIN nodes ON list_contains(words, nodes.name)
)
SELECT
  'ClusterOperator' AS kind,
  NULL AS namespace,
  name,
  if(
    is_installing OR (is_underway AND is_recent(since, captured_at, $upgrade_grace_minutes)), 'info', 'critical'
  ) AS severity,
  concat(
    'Operator ', name, ' has been ', state, for_how_long(since, captured_at),
    if(is_installing, ', while the cluster installs', ''), quoting(coalesce(faults[1].message, faults[1].reason))
  ) AS message,
  since,
  related,
  {conditions: faults} AS evidence,
  ['oc describe ' || oc_target('ClusterOperator', NULL, name)] AS commands
FROM unhealthy
LEFT JOIN (SELECT name, list(suspect ORDER BY suspect) AS related FROM leads GROUP BY name) USING (name)
CROSS JOIN cluster
CROSS JOIN update_status;
