/*
title: The image registry's volume is read-only or has gone stale
severity: critical
parameters:
  quiet_minutes: 15
match:
  - in: {log: openshift-image-registry/registry}
    pattern: '(?P<error>\w+ /registry[^\s"]*: read-only file system)'
    at_least: 3
    within_minutes: 120
  - in: alerts
    pattern: '(?P<error>The image registry storage is read-only)'
  - in: {log: openshift-image-registry/registry}
    pattern: '(?P<error>\w+ /registry[^\s"]*: (stale (NFS )?file handle|input/output error|transport endpoint is not connected))'
    at_least: 3
    within_minutes: 60
    variant: stale
explains: [symptoms, build-push-failing]
alerts: [ImageRegistryStorageReadOnly]
subject: Deployment/openshift-image-registry/image-registry
message: >-
  Pushes to the image registry fail, because {{> registry-volume}} is read-only{{quote error}}
  {{> registry-gone-quiet}}
why: The share is exported or mounted read-only, or the node lost the storage and stopped writing to it.
remedy: >-
  {{> registry-try-first}}
  Make the volume writable: export an NFS share with rw, and remove the mount option ro from the PersistentVolume. If
  the kernel made it read-only after I/O errors, repair the storage first. Then delete the registry's pods so that it is
  mounted anew; pulls fail until they are back. {{#unless claim}}If the storage is an emptyDir, its images are lost with
  the pods.{{/unless}}
variants:
  stale:
    message: >-
      The image registry has lost the mount of {{> registry-volume}}{{quote error}}
      {{> registry-gone-quiet}}
    remedy: >-
      {{> registry-try-first}}
      Bring the storage back, with an NFS share exported under the same path. Then delete the registry's pods so that it
      is mounted anew; pulls fail until they are back. {{#unless claim}}If the storage is an emptyDir, its images are
      lost with the pods.{{/unless}}
commands: [oc delete pod -n openshift-image-registry -l docker-registry=default]
related: [PersistentVolumeClaim/openshift-image-registry/$claim, PersistentVolume/$pv]
evidence: [total, error]
references: [https://github.com/openshift/runbooks/blob/master/alerts/cluster-image-registry-operator/ImageRegistryStorageReadOnly.md]
*/
SELECT *, registry_severity(last_at, captured_at, is_failing, $quiet_minutes) AS severity
FROM matches, registry_volume
ORDER BY last_at DESC, pod, error;
