/*
title: The volume of Prometheus is full
severity: critical
match:
  in: {log: [openshift-monitoring/prometheus, openshift-user-workload-monitoring/prometheus]}
  pattern: '/prometheus/\S*: (?:no space left on device|disk quota exceeded)|(?:preallocate|compact\w*|WAL)\b.*: no space left on device'
  within_minutes: 30
  at_least: 3
explains: [symptoms]
alerts:
  - PrometheusTSDBCompactionsFailing
  - PrometheusNotIngestingSamples
  - PrometheusRuleFailures
  - PrometheusMissingRuleEvaluations
related: [pod, PersistentVolumeClaim/$namespace/$claim]
message: >-
  The data volume of {{all.pod}} {{#if claim}}(PVC {{all.claim}}){{/if}} is full, so Prometheus stores no
  samples{{quote message}}
why: >-
  The pods of Prometheus may stay Ready, but graphs have gaps and alerts stop firing, including the one for a full
  volume.
remedy: >-
  {{#if is_fixed_size}}Storage class {{storage_class}} does not allow a PVC to be expanded, so keep less data. Edit
  {{else if claim}}Expand each PVC{{#if can_expand}}, which storage class {{storage_class}} allows{{else}} if its storage
  class allows that{{/if}}, and set the same size in the volumeClaimTemplate of
  {{else}}Free space on the node or expand the volume, and give Prometheus a large enough volumeClaimTemplate in{{/if}}
  {{> monitoring-config}}. Set retentionSize there to about 80% of the volume, or shorten retention, so that it does not
  fill again. {{#if is_fixed_size}}To free space now,{{else}}If the volume cannot grow,{{/if}} delete the oldest block
  folders in /prometheus, which loses those metrics.
commands:
  - oc exec -n {{namespace}} {{pod}} -c prometheus -- df -h /prometheus
  - each_row: "{{#unless is_fixed_size}}oc edit persistentvolumeclaim/{{claim}} -n {{namespace}}{{/unless}}"
evidence: [message, pods: pod]
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/monitoring-resolving-the-kubepersistentvolumefillingup-alert-firing-for-prometheus.adoc
*/
SELECT matches.*, claim, storage_class, can_expand, NOT can_expand AS is_fixed_size
FROM matches
LEFT JOIN (SELECT namespace, pod, min(claim) AS claim FROM pod_volumes GROUP BY ALL) USING (namespace, pod)
LEFT JOIN (SELECT namespace, name AS claim, storage_class FROM pvcs) USING (namespace, claim)
LEFT JOIN (
  SELECT name AS storage_class, (body->>'allowVolumeExpansion') IS NOT DISTINCT FROM 'true' AS can_expand
  FROM objects
  WHERE kind = 'StorageClass' AND api_group = 'storage.k8s.io'
) USING (storage_class)
ORDER BY pod, last_at DESC, source_path;
