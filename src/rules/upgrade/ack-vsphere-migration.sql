/*
title: In-tree vSphere volumes would be migrated on a vSphere with known bugs
severity: warning
needs: [PersistentVolume]
applies:
  when: is_due('ack-vsphere-migration')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: vsphere_migration_gaps
match:
  name: vsphere-build
  in: {log: openshift-cluster-csi-drivers/vmware-vsphere-csi-driver-operator}
  pattern: 'patched version of (?P<product>ESXi|vSphere) for CSI migration: (?P<version>[\d.]+)-(?P<build>\d+)'
upgrade: blocks
subject: ConfigMap/openshift-config/admin-acks
key: ack_key
related: [PersistentVolume/$volumes]
message: With {{count volumes "in-tree vSphere volume"}} on {{all.found}}, {{> needs-ack}}.
why: >-
  From 4.14 the CSI driver takes over in-tree volumes. On older builds of vSphere it can fail to attach and detach them.
remedy: >-
  Upgrade vCenter and ESXi to 7.0 Update 3L (build 21424296) or to 8.0 Update 2, and the gate does not appear.
  Acknowledge it only if you accept the risk that https://access.redhat.com/node/7011683 describes.
commands:
  - >-
    {{> acknowledge}}
evidence: [before_release, ack_key, volumes, versions: found]
references:
  - https://github.com/openshift/vmware-vsphere-csi-driver-operator/blob/0bfcee05/pkg/operator/vspherecontroller/checks/check_patched_vcenter.go
*/
SELECT gate.*, concat_ws(' ', product, version, 'build ' || build) AS found, source_path, source_line
FROM vsphere_migration_gates AS gate
JOIN vsphere_versions ON NOT has_migration_fixes(number, build)
WHERE volumes <> []
ORDER BY hop, found, source_path, source_line;
