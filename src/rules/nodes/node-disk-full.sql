/*
title: A node's file system is full, or nearly
severity: warning
match:
  - in: alerts
    pattern: 'Filesystem on \S+?(?:, mounted on (?P<mount>\S+),)? at (?P<host>\S+) has only [\d.]+% available (?P<resource>space|inodes) left'
  - in: [container_statuses, events, {journal: [kubelet, crio]}]
    pattern: '(?P<mount>/var)/(?:lib/containers|lib/containerd|log/pods|tmp)/\S*: no space left on device'
    within_minutes: 30
    at_least: 3
explains: [symptoms, image-pull-failing]
alerts:
  [NodeFilesystemAlmostOutOfSpace, NodeFilesystemAlmostOutOfFiles, NodeFilesystemSpaceFillingUp,
  NodeFilesystemFilesFillingUp]
subject: node
related: [pod]
message: "The disk of node {{node}} is running out of {{resource}}{{#if mount}} in {{mount}}{{/if}}{{quote message}}"
why: >-
  Images, container logs, emptyDir volumes and, on the control plane, etcd share one file system. As it fills, kubelet
  evicts pods, and then pulls and the runtime itself fail.
remedy: >-
  Free {{resource}} there, or grow the disk. Core dumps and old journals can go at once, and unused images too if
  the node can pull them again. For container
  logs, emptyDir volumes or files that a container writes into its own layer, delete that pod and give it an
  ephemeral-storage limit. Delete nothing by hand in /var/lib/etcd or /var/lib/containers.
variants:
  boot:
    remedy: Remove the previous OS deployment to free /boot. The node can then no longer roll back to it.
    commands: ["oc debug node/{{node}} -- chroot /host rpm-ostree cleanup --rollback"]
commands:
  - >-
    ssh core@{{node}} sudo du -x --max-depth=3
    {{#if (eq resource "inodes")}}--inodes --threshold=50000{{else}}-h --threshold=1G{{/if}} /var
  - ssh core@{{node}} sudo crictl rmi --prune
evidence: [mounts: mount]
references: [https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemAlmostOutOfSpace.md]
*/
SELECT
  coalesce(host, node) AS node, mount, coalesce(resource, 'space') AS resource, namespace, pod, message, since,
  source_path, source_line, if(mount = '/boot', 'boot', NULL) AS variant
FROM matches
-- inotify gives the same error when it is out of watches.
WHERE coalesce(host, node) IS NOT NULL AND message NOT LIKE '%inotify%'
ORDER BY host, mount DESC, last_at DESC, pod, message;
