/*
title: A third-party vSphere CSI driver is in the way of OpenShift's own
severity: warning
needs: [CSIDriver]
applies:
  when: is_due('vsphere-csi-driver-foreign')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
explains: [upgrade-blocked]
subject: CSIDriver/$name
message: >-
  {{subject}} was not installed by OpenShift, which holds back the upgrade to {{before_release}}.
why: OpenShift installs a driver of the same name, and will not replace one that it does not manage.
remedy: >-
  Remove the third-party driver's Deployment, DaemonSet and CSIDriver as its vendor describes. Keep the
  PersistentVolumes and their claims, which OpenShift's driver takes over. Until it runs, these volumes cannot be
  attached or mounted. Back up their data first.
commands:
  - >-
    oc get {{subject}} -o yaml
evidence: [before_release]
references:
  - https://github.com/openshift/vmware-vsphere-csi-driver-operator/blob/69df9f4d/pkg/operator/vspherecontroller/checks/check_existing_driver.go
*/
SELECT due.*, name
FROM prerequisites_of('vsphere-csi-driver-foreign') AS due
JOIN objects ON kind = 'CSIDriver' AND name = 'csi.vsphere.vmware.com'
WHERE (body->'$.metadata.annotations."csi.openshift.io/managed"') IS NULL;
