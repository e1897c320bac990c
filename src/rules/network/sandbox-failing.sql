/*
id: sandbox-failing
title: A node cannot create pod sandboxes
area: network
severity: warning
needs: [Pod, Event]
parameters:
  grace_minutes: 5
explains: [replicas-short, cluster-operator-unhealthy]
suspects: ailing_pods WHERE unready_minutes >= $grace_minutes
why: >-
  The sandbox holds a pod's network. Until the runtime and the network plugin have made it, the pod stays in
  ContainerCreating, and the scheduler keeps sending pods to the node.
remedy: Read the logs of the network plugin's pod on that node, and the node's CRI-O or containerd journal.
*/
WITH failures AS (
  SELECT
    *,
    -- Multus wraps the error in a page of arguments and configuration.
    regexp_replace(message, '(?s)^.*ERRORED: |\s*'': StdinData.*$', '', 'g') AS error,
    CASE
      WHEN regexp_matches(error, '(?i)no IP addresses available|range is full|(not|failed to) (allocate|assign an) IP')
        THEN {cause: 'addresses', explanation: 'no pod address is free'}
      WHEN regexp_matches(error, '(?i)network-attachment-definition.*not found')
        THEN {cause: 'attachment', explanation: 'a NetworkAttachmentDefinition is missing'}
      WHEN reason = 'NetworkNotReady'
        OR regexp_matches(error, '(?i)no CNI config|readinessindicator|failed to send CNI')
        THEN {cause: 'plugin-down', explanation: 'the network plugin is not ready'}
      WHEN regexp_matches(error, 'timed out waiting for (annotations|OVS)|failed to get pod annotation')
        THEN {cause: 'ovn', explanation: 'OVN does not set up their ports in time'}
      WHEN regexp_matches(error, 'Unauthorized|(Get|Put|Post) "https://')
        THEN {cause: 'remote-call', explanation: 'a call to the API server or a registry fails'}
      ELSE {cause: 'other', explanation: 'the runtime reports an error'}
    END AS diagnosis
  FROM startup_failures
  WHERE failed_step = 'sandbox' AND unready_minutes >= $grace_minutes
),
grouped AS (
  SELECT
    node, diagnosis, min(unready_since) AS since,
    list(ref('Pod', namespace, pod) ORDER BY namespace, pod) AS pod_refs,
    list(DISTINCT ref(workload_kind, namespace, workload_name)) AS workload_refs,
    max({last_at: last_at, namespace: namespace, pod: pod, error: error, source_path: source_path}) AS latest
  FROM failures
  GROUP BY ALL
)
SELECT
  'Node' AS kind,
  NULL AS namespace,
  node AS name,
  diagnosis.cause AS key,
  format(
    'Node {} cannot create the sandbox of {} ({}): {}.',
    node, counted(len(pod_refs), 'pod'), abridged([qualified(each.namespace, each.name) FOR each IN pod_refs]),
    diagnosis.explanation
  ) AS message,
  pod_refs[:20] AS related,
  list_concat(pod_refs, workload_refs) AS affects,
  -- Each layer puts its own words in front, so the cause is at the end.
  {cause: diagnosis.cause, pod_count: len(pod_refs), error: excerpt(right(latest.error, 300))} AS evidence,
  ['oc describe ' || oc_target('Pod', latest.namespace, latest.pod)] AS commands,
  since,
  latest.source_path
FROM grouped;
