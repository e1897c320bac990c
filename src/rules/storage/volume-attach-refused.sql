/*
title: The storage system refuses to attach a disk
severity: warning
needs: [Pod]
match:
  - in: events
    pattern: '(?s)Attach failed for volume "(?P<volume>[^"]+)".*(?:VolumeInUse|RESOURCE_IN_USE_BY_ANOTHER_RESOURCE|is already being used by|The resource .volume. is in use|already attached to|Failed to lock the file|status must be available)'
    within_minutes: 60
  - in: events
    pattern: '(?s)Attach failed for volume "(?P<volume>[^"]+)".*(?:InvalidVolume\.NotFound|Could not find disk|Volume \S+ not found|\.vmdk was not found|The object or item referred to could not be found)'
    within_minutes: 60
    variant: gone
  - in: events
    pattern: '(?is)Attach failed for volume "(?P<volume>[^"]+)".*(?:AttachmentLimitExceeded|maximum number of data disks|maximum_persistent_disks|attachment limit)'
    within_minutes: 60
    variant: limit
subject: $faulty
related: [pod, PersistentVolumeClaim/$claim_namespace/$claim_name]
explains: [symptoms, attachment-failing]
message: >-
  The disk of {{> the-volume}} cannot be attached to node {{node}}, because it is still attached to another
  machine{{quote message}}
why: The cluster's record of a disk can differ from the storage system's after a machine was removed or changed by hand.
remedy: >-
  Find the machine that holds the disk, in the cloud console or vCenter. Make sure that it is off or has unmounted the
  disk, then detach the disk there without deleting it. Do not delete that machine first: its disks may go with it. On
  vSphere, a backup may hold the lock: let it finish, then detach the disk from its proxy. The attach is retried by
  itself.
variants:
  gone:
    message: The disk behind {{> the-volume}} is not found in the storage system{{quote message}}
    remedy: >-
      Set the PersistentVolume's reclaim policy to Retain before anything else, and look for the disk by its
      volumeHandle: the driver also says this of a datastore that is offline, or when it has the wrong account. If the
      disk was moved or restored from a snapshot, recreate the PersistentVolume with the new handle. Only if it was
      deleted and has no backup, delete the PVC and the pod, so that the workload gets an empty volume.
  limit:
    message: >-
      Node {{node}} has reached its limit of attached disks, so it cannot take {{> the-volume}}{{quote message}}
    remedy: >-
      Cordon {{node}} and delete the pod, so that it starts on another node, then uncordon it. Detach disks that were
      added outside the cluster, and add nodes or use a machine type that takes more disks.
commands: ["oc get pv {{pv}} -o jsonpath='{.spec.csi.volumeHandle}'"]
references:
  - https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/320
  - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/master/pkg/driver/controller.go
  - https://github.com/kubernetes-sigs/gcp-compute-persistent-disk-csi-driver/blob/master/pkg/gce-pd-csi-driver/controller.go
*/
WITH errors AS (FROM matches) FROM volume_faults(errors);
