/*
title: An NFS export cannot be mounted
severity: warning
needs: [Pod]
match:
  in: events
  pattern: '(?s)for volume "(?P<volume>[^"]+)"(?:.*?Mounting arguments:.*? (?P<export>\S+:/\S*))?.*(?P<error>mount\.nfs4?: [^\n]+)'
  within_minutes: 60
subject: $faulty
related: [pod, PersistentVolumeClaim/$claim_namespace/$claim_name]
explains: [symptoms]
message: >-
  Node {{node}} cannot mount the NFS export {{#if export}}{{export}}{{/if}} for {{> the-volume}}{{quote error}}
why: Kubelet mounts NFS from the node's own address, and starts no container of the pod until that works.
remedy: >-
  Get the NFS server running, and make sure that every node resolves its name and reaches TCP 2049 on it, and for NFSv3
  also port 111 and mountd. Kubelet retries by itself. If the server has moved, set the PersistentVolume's reclaim
  policy to Retain, so that its data is kept, stop its pods, and recreate it and its PVC with the new address.
variants:
  denied:
    remedy: >-
      On the NFS server, add the addresses of all nodes, including {{node}}, to the export in /etc/exports or to its
      export policy, and run exportfs -ra. Check the path too: some servers deny one that they do not export. Kubelet
      retries by itself.
  path:
    remedy: >-
      Create and export that directory on the NFS server. If the path is wrong, set the PersistentVolume's reclaim
      policy to Retain, so that its data is kept, stop its pods, and recreate it and its PVC with the right one. With
      NFSv4 it is relative to the export that has fsid=0.
  version:
    remedy: >-
      Set a version that the server offers, such as nfsvers=4.1, in spec.mountOptions of the PersistentVolume and in its
      StorageClass, and remove any misspelt option. Or enable the version on the server.
commands:
  - oc debug node/{{node}} -- chroot /host showmount -e {{server}}
references:
  - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/333
  - https://github.com/openshift/origin/issues/8982
*/
WITH errors AS (FROM matches)
SELECT * EXCLUDE (variant), split_part(export, ':/', 1) AS server, CASE
  WHEN regexp_matches(error, 'access denied|Operation not permitted') THEN 'denied'
  WHEN contains(error, 'No such file or directory') THEN 'path'
  WHEN regexp_matches(error, 'not supported|incorrect mount option') THEN 'version'
END AS variant
FROM volume_faults(errors)
-- volume-mount-stale has the fix for that.
WHERE NOT contains(error, 'Stale')
ORDER BY last_at DESC, pod, error;
