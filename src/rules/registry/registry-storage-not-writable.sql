/*
title: The image registry may not write to its volume
severity: critical
parameters:
  quiet_minutes: 15
match:
  in: {log: openshift-image-registry/registry}
  pattern: '(?P<error>\w+ /registry[^\s"]*( \S+)?: (permission denied|operation not permitted))'
  at_least: 3
  within_minutes: 120
explains: [symptoms, build-push-failing]
subject: Deployment/openshift-image-registry/image-registry
message: >-
  Pushes to the image registry fail, because its user may not write to {{> registry-volume}}{{quote error}}
  {{> registry-gone-quiet}}
why: >-
  The registry runs as an arbitrary user of its namespace, in group 0. Kubernetes does not change the ownership of an
  NFS export, and the pods stay Ready, since their health check only reads.
remedy: >-
  {{> registry-try-first}}
  On the {{#if export}}NFS server, make the exported directory{{else}}storage, make the volume's directory{{/if}} and all
  below it writable for the registry: give it to group 0 with chgrp -R 0 and chmod -R g+rwX, or to the user id that the
  command shows with chown. An NFS export needs rw, and with root_squash or all_squash the directory must be writable for
  the anonymous group too. No restart is needed.
commands: [oc exec -n openshift-image-registry deployment/image-registry -- sh -c 'id; ls -ldn /registry']
related: [PersistentVolumeClaim/openshift-image-registry/$claim, PersistentVolume/$pv]
evidence: [total, error]
references: [https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/resource/podtemplatespec.go]
*/
SELECT *, registry_severity(last_at, captured_at, is_failing, $quiet_minutes) AS severity
FROM matches, registry_volume
ORDER BY last_at DESC, pod, error;
