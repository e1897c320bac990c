/*
id: crd-stored-version-dropped
title: A CRD drops a version that its objects may be stored in
area: crd
severity: critical
needs: [CustomResourceDefinition]
suspects: crd_violations
why: >-
  status.storedVersions lists every version that etcd may still hold. The API server refuses an update that takes one
  of them out of spec.versions, which stops the operator upgrade that ships the update.
remedy: Rewrite every object in the current storage version, then take the old version out of status.storedVersions.
references:
  - https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/
*/
SELECT * EXCLUDE (family) FROM crd_findings WHERE family = 'storage';
