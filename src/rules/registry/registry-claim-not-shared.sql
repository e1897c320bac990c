/*
title: The image registry's pods compete for a volume that only one node can have
severity: warning
needs: [Pod]
applies: {when: distribution <> 'kubernetes', otherwise: The cluster is not OpenShift.}
match:
  in: events
  pattern: '(?P<error>Multi-Attach error for volume .*)'
  only_if_failing: true
  within_minutes: 1440
explains: [symptoms, volume-held-by-other-node]
subject: Config/cluster
message: >-
  A pod of the image registry cannot start, because another of its pods holds {{> registry-volume}} on another node{{quote error}}
why: A block volume attaches to one node, and a second replica or a rolling update needs it on two.
remedy: >-
  In configs.imageregistry/cluster, set replicas to 1 and rolloutStrategy to Recreate; the registry is then briefly down at
  each update. To keep it highly available, move it to ReadWriteMany file storage or to object storage.
commands:
  - oc patch configs.imageregistry/cluster --type=merge -p '{"spec":{"replicas":1,"rolloutStrategy":"Recreate"}}'
related: [PersistentVolumeClaim/openshift-image-registry/$claim, pod]
evidence: []
references: [https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/storage/pvc/pvc.go]
*/
-- If no ready pod has the volume, it is a stale attachment.
SELECT *
FROM matches, registry_volume
WHERE namespace = 'openshift-image-registry' AND is_failing AND EXISTS (
  FROM pods WHERE pods.namespace = matches.namespace AND starts_with(pods.name, 'image-registry-') AND is_ready
)
ORDER BY pod, error;
