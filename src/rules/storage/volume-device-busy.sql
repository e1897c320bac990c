/*
title: Something on the node holds a volume's device
severity: warning
needs: [Pod]
match:
  in: events
  pattern: '(?s)for volume "(?P<volume>[^"]+)".* (?P<device>/dev/\S+) (?:already mounted or mount point busy|is apparently in use by the system)'
  within_minutes: 60
subject: $faulty
related: [pod, PersistentVolumeClaim/$claim_namespace/$claim_name]
explains: [symptoms]
message: >-
  Node {{node}} cannot mount {{> the-volume}}, because {{device}} is busy, which usually means that multipathd has
  claimed it{{quote message}}
why: multipathd takes every SCSI disk that it is not told to leave, and the kernel then refuses to mount the plain device.
remedy: >-
  If lsblk shows an mpath device on top of {{device}}, ask whether the driver is meant to use multipath. If so, turn
  that on in the driver, as blacklisting would leave its disks with one path. If not, blacklist this driver's disks in
  /etc/multipath.conf with a MachineConfig, which reboots the pool's nodes. Keep the disks that do need multipath, such
  as a SAN boot disk, out of that list. If it shows a leftover mount instead, drain and reboot the node.
commands:
  - oc debug node/{{node}} -- chroot /host sh -c 'lsblk; multipath -ll'
references:
  - https://github.com/longhorn/longhorn/issues/1210
  - https://github.com/kubernetes-sigs/azuredisk-csi-driver/issues/1717
*/
WITH errors AS (FROM matches) FROM volume_faults(errors);
