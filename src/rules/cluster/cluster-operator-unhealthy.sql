/*
title: A cluster operator is unavailable or degraded
severity: critical
needs: [ClusterOperator]
parameters:
  upgrade_grace_minutes: 10
  head_start_hours: 6
  least_repeats: 3
upgrade: risks
caused_by: [replicas-short]
symptom_of: [ClusterOperator/$name, $related, ClusterOperator/$relied_on]
message: >-
  Operator {{name}} has been
  {{#each all.type}}{{#if @index}}and{{/if}} {{pick this Available="unavailable" Degraded="degraded"}} {{/each}}
  {{forHowLong since}}{{#if is_installing}}, while the cluster installs{{/if}}{{quote first_fault}}
  {{#each other_faults}}Also{{quote this}} {{/each}}
  {{#if error}}Pod {{error_namespace}}/{{error_pod}} keeps logging{{quote error}}{{/if}}
impact: >-
  {{#if (eq type "Available")}}{{pick name
  authentication="Users cannot log in."
  console="The web console is unavailable."
  ingress="Routes, the console and the login among them, may not answer."
  image-registry="The internal image registry is unavailable."
  monitoring="Monitoring is unavailable, so alerts may not fire."
  dns="Pods may fail to look up names."
  openshift-apiserver="Requests for projects, routes and image streams may fail."
  else=""}}{{/if}}
why: >-
  Each cluster operator runs one part of the platform. Unavailable means that the part is down, and degraded that it
  has been faulty for a while. An upgrade waits on either. When several fail, the earliest is often the cause.
remedy: >-
  {{#if (eq severity "info")}}Wait: operators pass through this state while the cluster installs or upgrades.
  {{else}}No known cause matches this error. Repair or restore what it names, and undo any change made just before it
  began. {{#if configuration}}This operator is configured in {{configuration}}
  {{#if configuration_namespace}}in {{configuration_namespace}}{{/if}}, and reverts edits to the objects that it manages.{{else}}Do not edit the objects that the operator manages: it reverts them.{{/if}}
  It retries by itself, so it needs no restart.{{/if}}
evidence:
  - conditions: [type, reason, message]
  - logged_errors: error_source
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/ClusterOperatorDegraded.md
*/
WITH unhealthy AS (
  SELECT * REPLACE (min(since) OVER (PARTITION BY name) AS since)
  FROM unhealthy_conditions
  WHERE kind = 'ClusterOperator'
),
-- One row is an object that may be the cause of an operator's condition.
causes AS (
  SELECT unhealthy.name, unnest(pod.suspects) AS object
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
  ANTI JOIN unhealthy_pods AS pod ON (pod.namespace, workload_name) = (short.namespace, short.name)
  WHERE short.kind IN ('Deployment', 'StatefulSet', 'DaemonSet') AND ready_pods < wanted_pods
  UNION
  FROM operator_named_objects
),
faults AS (
  SELECT name, list(line ORDER BY position) AS faults FROM operator_faults GROUP BY name
),
-- One row is an operator, with the error that its pods repeat most, unless its conditions have said that already.
logged AS (
  SELECT operator AS name, namespace AS error_namespace, pod AS error_pod, error, source_path || ':' || source_line AS error_source
  FROM repeated_errors
  JOIN operator_namespaces USING (namespace)
  JOIN faults ON faults.name = operator
  -- Ready pods repeat harmless errors on every cluster. The operator's own stays ready while it logs the fault.
  ANTI JOIN (SELECT namespace, name AS pod FROM pods WHERE is_ready AND NOT contains(name, 'operator'))
    USING (namespace, pod)
  WHERE times >= $least_repeats AND len([line FOR line IN faults IF contains(error, right(line, 40))]) = 0
  QUALIFY row_number() OVER (PARTITION BY operator ORDER BY times DESC, logged_at DESC, error_source) = 1
)
SELECT
  kind, NULL AS namespace, name, type, reason, message, since, known_captured_at, is_installing, related,
  faults[1] AS first_fault, faults[2:3] AS other_faults, error_namespace, error_pod, error, error_source,
  configuration, configuration_namespace,
  -- The console and the login are reached through routes, and the console needs the login.
  [other FOR other IN ['ingress', 'authentication'] IF name IN ('authentication', 'console') AND other <> name
    AND regexp_matches(message, if(other = 'ingress', '(?i)route', '(?i)oauth'))] AS relied_on,
  if(is_installing OR (is_upgrading AND is_recent(since, known_captured_at, $upgrade_grace_minutes)), 'info', NULL)
    AS severity
FROM unhealthy
LEFT JOIN (SELECT name, list(object ORDER BY object) AS related FROM causes GROUP BY name) USING (name)
LEFT JOIN faults USING (name)
LEFT JOIN logged USING (name)
LEFT JOIN operator_configuration USING (name)
ORDER BY name, type, message, reason;
