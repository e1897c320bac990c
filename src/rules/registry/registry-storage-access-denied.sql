/*
title: Object storage rejects the image registry's credentials
severity: critical
applies: {when: distribution <> 'kubernetes', otherwise: The cluster is not OpenShift.}
parameters:
  quiet_minutes: 15
match:
  in: [conditions, {log: openshift-image-registry/registry}]
  pattern: '(s3aws|gcs|azure|swift|sync storage configuration): .*?(?P<error>(InvalidAccessKeyId|SignatureDoesNotMatch|AccessDenied|Forbidden: Forbidden|WebIdentityErr|ExpiredToken|AuthenticationFailed|AuthorizationFailure|AuthorizationPermissionMismatch|KeyBasedAuthenticationNotPermitted|AuthorizationFailed|googleapi: Error 40[13]|invalid_grant|Authentication failed|Operation forbidden)[^"\\\n]*)'
  at_least: 3
  within_minutes: 60
symptom_of:
  - ClusterOperator/cloud-credential
  - CredentialsRequest/openshift-cloud-credential-operator/$credentials_request
explains: [symptoms, build-push-failing]
subject: Config/cluster
message: >-
  The image registry is refused access to {{> registry-bucket}}{{quote error}}
  {{> registry-gone-quiet}}
why: >-
  Pushes and pulls fail when the storage keys were rotated or deleted, or a policy or firewall rule of the bucket shuts
  the cluster out.
remedy: >-
  {{> registry-try-first}}
  If the Secret image-registry-private-configuration-user exists in openshift-image-registry, put current keys in it.
  Otherwise the credentials are in installer-cloud-credentials there, and the fix depends on the Cloud Credential
  Operator's mode. In mint mode, with a valid root credential in kube-system, save and delete that Secret to have new
  ones issued. In passthrough mode, update the root credential. In manual mode, as with STS or workload identity, do not
  delete it, since nothing recreates it: repair the cloud role or update the Secret. If the credentials are valid, let
  them list, read, write and delete objects in the bucket's policy and network rules. Do not edit
  image-registry-private-configuration, which the operator overwrites.
commands:
  - oc get secret -n openshift-image-registry image-registry-private-configuration-user installer-cloud-credentials --ignore-not-found
  - oc get cloudcredential/cluster -o jsonpath='{.spec.credentialsMode}'
affects: [Deployment/openshift-image-registry/image-registry, ClusterOperator/image-registry]
evidence: [total, error]
references: [https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/storage/s3/s3.go]
*/
SELECT
  *, 'openshift-image-registry' || coalesce(MAP {'gcs': '-gcs', 'azure': '-azure', 'swift': '-openstack'}[backend], '')
    AS credentials_request,
  registry_severity(last_at, captured_at, is_failing, $quiet_minutes) AS severity
FROM matches
LEFT JOIN registry_config ON true
WHERE is_from_registry(source, kind, name)
ORDER BY last_at DESC, kind, pod, error;
