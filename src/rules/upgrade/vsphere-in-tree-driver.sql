/*
title: The cluster opts out of vSphere CSI migration
severity: warning
needs: [Storage]
applies:
  when: is_due('vsphere-in-tree-driver')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
explains: [upgrade-blocked]
subject: Storage/$name
message: >-
  {{subject}} sets vsphereStorageDriver to LegacyDeprecatedInTreeDriver, which {{before_release}} does not have.
why: From 4.14 the CSI driver handles every vSphere volume, and the in-tree driver cannot be chosen.
remedy: >-
  Once vSphere is 7.0 Update 3L, 8.0 Update 2 or later, set spec.vsphereStorageDriver to CSIWithMigrationDriver. That
  cannot be undone, and restarts the nodes.
commands:
  - oc edit storage.operator.openshift.io/cluster
evidence: [before_release]
references:
  - https://github.com/openshift/vmware-vsphere-csi-driver-operator/blob/1368ba7d/pkg/operator/vspherecontroller/checks/check_migration_disabled.go
*/
SELECT due.*, name
FROM prerequisites_of('vsphere-in-tree-driver') AS due
JOIN objects ON kind = 'Storage' AND api_group = 'operator.openshift.io'
WHERE (body->>'$.spec.vsphereStorageDriver') = 'LegacyDeprecatedInTreeDriver';
