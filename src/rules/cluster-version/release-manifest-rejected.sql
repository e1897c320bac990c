/*
title: The API server rejects an object of the release
severity: critical
needs: [ClusterVersion]
parameters:
  grace_minutes: 10
caused_by: [webhook-dead]
explains: [upgrade-stuck, cluster-version-failing]
symptom_of: [ClusterVersion/version]
subject: ClusterVersion/version
key: manifest
match:
  in: {log: openshift-cluster-version/cluster-version-operator}
  pattern: 'error running apply for (?P<manifest>\w+ \\?"[^"]+") \(\d+ of \d+\): (?P<error>.+)'
message: The cluster version operator cannot apply {{manifest}}{{quote error}}
why: >-
  The cluster version operator applies the objects of a release in order, so an upgrade goes no further than this one.
remedy: >-
  Something on the cluster conflicts with the release's {{manifest}}. Save the object, and undo the local change to the
  field that is refused. If the field is immutable, delete the object; what it serves is down until the operator has
  created it again. Never delete a CRD or a namespace for this: all that it holds goes with it.
variants:
  stored-version:
    remedy: >-
      The release drops a version that the CRD still lists in status.storedVersions. Back up all its objects and rewrite
      them with oc replace, so that they are stored in the current version. Only when that has succeeded for all of
      them, remove the old version from status.storedVersions, and the operator goes on by itself. Do not delete the
      CRD: its objects would go with it.
    commands:
      - oc get {{manifest_name}} -A -o yaml > resources-backup.yaml
      - oc get {{manifest_name}} -A -o json | oc replace -f -
      - oc edit crd/{{manifest_name}} --subresource=status
  forbidden:
    remedy: >-
      Exempt the openshift-* namespaces and the cluster version operator from the admission webhook, policy or
      ResourceQuota that denies {{manifest}}. If its namespace is terminating, let that finish. The operator retries by
      itself.
  conflict:
    remedy: >-
      Stop the other controller that keeps writing {{manifest}}, such as a GitOps application or a policy. The object's
      managedFields name it.
affects: [CustomResourceDefinition/$manifest_name]
evidence: []
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/task.go
  - https://github.com/okd-project/okd/issues/2195
*/
SELECT
  *, regexp_extract(manifest, '"(.+)"', 1) AS manifest_name,
  CASE
    WHEN contains(error, 'status.storedVersions') THEN 'stored-version'
    WHEN regexp_matches(error, 'is forbidden|has forbidden|denied') THEN 'forbidden'
    WHEN regexp_matches(error, 'someone else is updating|object has been modified') THEN 'conflict'
  END AS variant
FROM rejected_manifests
-- Any other error is that of an API server or webhook that is down.
WHERE (variant IS NOT NULL OR contains(error, 'is invalid'))
  AND NOT is_recent(since, known_captured_at, $grace_minutes);
