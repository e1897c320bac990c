/*
title: A node has run out of inotify watches or instances
severity: warning
match:
  in: [container_statuses, events, {log: openshift-*/*}, {journal: [kubelet, crio]}]
  pattern: 'inotify_add_watch.*no space left on device|(?:inotify_init1?|fsnotify watcher|initialize inotify|create (?:file )?watcher): [Tt]oo many open files|inotify (?:watch|instance) limit reached|number of inotify (?:instances|watches) has been reached'
  within_minutes: 30
  at_least: 3
explains: [symptoms]
subject: node
related: [pod]
message: "Node {{node}} has run out of inotify {{resource}}{{quote message}}"
why: >-
  The limit is for each user across the node, so one pod that watches many files starves kubelet and all others of the
  same user. The error speaks of disk space or open files, though neither is short.
remedy: >-
  Raise the sysctl fs.inotify.max_user_{{resource}} on the pool, with a Tuned profile or a MachineConfig for a file in
  /etc/sysctl.d. If use only grows, restart the pod that leaks them.
commands: ["{{> on-node}} sysctl fs.inotify"]
evidence: [message]
references:
  - https://github.com/openshift/machine-config-operator/blob/main/templates/common/_base/files/sysctl-inotify.conf.yaml
*/
SELECT
  node, namespace, pod, message, since, source_path, source_line, kind = 'Node' AND is_failing AS needs_ssh,
  if(regexp_matches(message, 'no space left|watch limit|inotify watches'), 'watches', 'instances') AS resource
FROM matches
WHERE node IS NOT NULL
ORDER BY last_at DESC, namespace, pod, message;
