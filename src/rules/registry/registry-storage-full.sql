/*
title: The image registry's storage is full
severity: critical
parameters:
  quiet_minutes: 15
match:
  - in: {log: openshift-image-registry/registry}
    pattern: '(?P<error>(\w+ /registry[^\s"]*: )?(no space left on device|disk quota exceeded)|QuotaExceeded|XMinioStorageFull)'
    at_least: 3
    within_minutes: 120
  - in: alerts
    pattern: '(?P<error>The image registry storage disk is full)'
explains: [symptoms, build-push-failing]
alerts: [ImageRegistryStorageFull]
subject: Deployment/openshift-image-registry/image-registry
message: >-
  Pushes to the image registry fail, because {{> registry-volume}} is full{{quote error}}
  {{> registry-gone-quiet}}
why: Every build adds layers, and only the pruner removes them. Pulls still work, so the pods stay Ready.
remedy: >-
  {{> registry-try-first}}
  {{#if claim}}Expand the PersistentVolumeClaim, or the share behind it{{else}}Give the storage more room{{/if}}. Then
  prune images: in ImagePruner/cluster, turn suspend off and lower keepTagRevisions and keepYoungerThanDuration. Pruning
  deletes old images for good, so try the values first with oc adm prune images, which without --confirm only lists
  them. Never delete files on the volume.
commands:
  - oc patch pvc/{{claim}} -n openshift-image-registry -p '{"spec":{"resources":{"requests":{"storage":"NEW_SIZE"}}}}'
  - oc adm prune images --keep-tag-revisions=3 --keep-younger-than=60m
  - oc edit imagepruner/cluster
related: [PersistentVolumeClaim/openshift-image-registry/$claim, PersistentVolume/$pv]
evidence: [total, error]
references: [https://github.com/openshift/runbooks/blob/master/alerts/cluster-image-registry-operator/ImageRegistryStorageFull.md]
*/
SELECT *, registry_severity(last_at, captured_at, is_failing, $quiet_minutes) AS severity
FROM matches, registry_volume
ORDER BY last_at DESC, pod, error;
