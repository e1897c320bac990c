/*
id: too-few-replicas
title: An application has no spare replica
area: house
severity: warning
needs: [Deployment]
parameters:
  least_replicas: 2
why: Every upgrade drains each node in turn, and an application with one pod is down while that pod moves.
remedy: Run more replicas, or agree on the downtime with the application's owner.
*/
SELECT
  kind,
  namespace,
  name,
  format('Deployment {} runs only {}.', qualified(namespace, name), counted(wanted_pods, 'pod')) AS message,
  {replicas: wanted_pods} AS evidence,
  [format('oc scale {} --replicas {}', oc_target(kind, namespace, name), $least_replicas)] AS commands
FROM workloads
WHERE kind = 'Deployment'
  AND wanted_pods BETWEEN 1 AND $least_replicas - 1
  AND NOT regexp_matches(namespace, '^(openshift|kube)-');
