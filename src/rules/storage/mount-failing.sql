/*
id: mount-failing
title: Pods cannot mount a volume
area: storage
severity: warning
needs: [Pod, Event]
parameters:
  grace_minutes: 5
caused_by: [selinux-label-conflict]
explains: [replicas-short, cluster-operator-unhealthy]
suspects: ailing_pods WHERE unready_minutes >= $grace_minutes
why: Kubelet starts none of a pod's containers until all its volumes are mounted, so the pod stays in ContainerCreating.
remedy: Read the logs of the storage driver's pod on that node, and the node's kubelet journal.
*/
WITH failures AS (
  SELECT
    *,
    CASE
      WHEN contains(message, 'Multi-Attach error') THEN {
        cause: 'multi-attach',
        remedy: 'Stop the pod that uses the volume on the other node. A Deployment with a ReadWriteOnce volume needs '
          || 'the Recreate strategy.'
      }
      WHEN regexp_matches(message, '(secret|configmap)s? "[^"]+" not found|references non-existent') THEN {
        cause: 'missing-source',
        remedy: 'Create the Secret, ConfigMap or key that the error names, or correct the volume.'
      }
      WHEN contains(message, 'conflicting SELinux labels') THEN {
        cause: 'selinux',
        remedy: 'Give the pods that share the volume one SELinux label, or set their seLinuxChangePolicy to Recursive.'
      }
      WHEN reason = 'FailedAttachVolume' THEN {
        cause: 'attach',
        remedy: 'Read the logs of the storage driver''s controller pod, and check the volume in the storage system.'
      }
      ELSE {cause: 'mount', remedy: NULL}
    END AS diagnosis
  FROM startup_failures
  WHERE failed_step = 'volumes' AND unready_minutes >= $grace_minutes
),
grouped AS (
  SELECT
    workload_kind, namespace, workload_name, diagnosis, min(unready_since) AS since,
    list(ref('Pod', namespace, pod) ORDER BY pod) AS pod_refs,
    max({last_at: last_at, pod: pod, node: node, volume: volume, error: message, source_path: source_path}) AS latest
  FROM failures
  GROUP BY ALL
),
-- One row is a volume with the nodes that hold it. A dead node keeps its volumes, which makes it the cause.
holders AS (
  SELECT pv, list(node ORDER BY node) AS holder_names FROM volume_attachments WHERE is_attached GROUP BY pv
),
traced AS (
  SELECT
    grouped.*, pvcs.name AS claim,
    [each FOR each IN holder_names IF each <> latest.node AND diagnosis.cause = 'multi-attach'] AS held_by
  FROM grouped
  -- An event names a persistent volume by its own name, and any other by its name in the pod.
  LEFT JOIN pvcs ON (pvcs.namespace, pvcs.pv, pvcs.phase) = (grouped.namespace, latest.volume, 'Bound')
  LEFT JOIN holders ON holders.pv = latest.volume
)
SELECT
  workload_kind AS kind,
  namespace,
  workload_name AS name,
  diagnosis.cause AS key,
  concat(
    workload_kind, ' ', qualified(namespace, workload_name),
    if(workload_kind = 'Pod', ' is', ' has ' || counted(len(pod_refs), 'pod')), ' waiting for ',
    coalesce('claim ' || claim, 'a volume'), ', which node ' || held_by[1] || ' holds', quoting(latest.error)
  ) AS message,
  diagnosis.remedy,
  list_concat(
    pod_refs[:20],
    if(claim IS NULL, [], [
      ref('PersistentVolumeClaim', namespace, claim), ref('PersistentVolume', NULL, latest.volume)
    ]),
    [ref('Node', NULL, each) FOR each IN held_by]
  ) AS related,
  pod_refs AS affects,
  {cause: diagnosis.cause, pod: latest.pod, node: latest.node, volume: latest.volume, last_seen_at: latest.last_at}
    AS evidence,
  ['oc describe ' || oc_target('Pod', namespace, latest.pod)] AS commands,
  since,
  latest.source_path
FROM traced;
