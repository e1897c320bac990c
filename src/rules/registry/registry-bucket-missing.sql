/*
title: The image registry's bucket does not exist
severity: critical
applies: {when: distribution <> 'kubernetes', otherwise: The cluster is not OpenShift.}
parameters:
  quiet_minutes: 15
match:
  in: [conditions, {log: openshift-image-registry/registry}]
  pattern: '(s3aws|gcs|azure|swift|sync storage configuration): .*?(?P<error>(NoSuchBucket|ContainerNotFound|StorageAccountNotFound|bucket doesn.t exist|specified bucket does not exist|Container Not Found|PermanentRedirect|BucketRegionError|AuthorizationHeaderMalformed)[^"\\\n]*)'
  at_least: 3
  within_minutes: 60
explains: [symptoms, build-push-failing]
subject: Config/cluster
message: >-
  The image registry does not find {{> registry-bucket}}{{quote error}}
  {{> registry-gone-quiet}}
why: The bucket was deleted, or its name, region or endpoint is wrong. No image can be pushed or pulled.
remedy: >-
  {{> registry-try-first}}
  Correct the bucket's name, region and endpoint in spec.storage of configs.imageregistry/cluster. If it was deleted,
  restore it, or create it again and rebuild or push the images that it held.
commands: [oc edit configs.imageregistry/cluster]
affects: [Deployment/openshift-image-registry/image-registry, ClusterOperator/image-registry]
evidence: [total, error]
references: [https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/storage/s3/s3.go]
*/
SELECT *, registry_severity(last_at, captured_at, is_failing, $quiet_minutes) AS severity
FROM matches
LEFT JOIN registry_config ON true
WHERE is_from_registry(source, kind, name)
ORDER BY last_at DESC, kind, pod, error;
