/*
title: Kubelet cannot free enough disk by removing images
severity: warning
match:
  in: [events, {journal: kubelet}]
  pattern: '[Ff]ailed to garbage collect required amount of images|Failed to free sufficient space by deleting unused images|wanted to free \d+ bytes, but freed'
  within_minutes: 30
  at_least: 3
explains: [node-pressure]
caused_by: [node-disk-full]
group_by: []
message: >-
  The disk of {{> the-nodes}} is over kubelet's threshold, and removing unused images does not free
  enough{{quote message}}
why: >-
  What fills the disk is not unused images, so it will go on filling. Kubelet then reports DiskPressure and evicts pods.
remedy: >-
  Find what is large under /var. Remove it if it is core dumps or files left on the host. For container logs, emptyDir
  volumes or files that a container writes into its own layer, delete that pod and give it an ephemeral-storage limit.
  If it is images in use, grow the disk.
commands: ["ssh core@{{node}} sudo du -xh --max-depth=3 --threshold=1G /var"]
references: [https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/images/image_gc_manager.go]
*/
