/*
title: A pod or node cannot start more processes
severity: warning
match:
  - in: [container_statuses, events, {log: openshift-*/*}]
    pattern: 'fork(?:/exec \S+|: retry)?: [Rr]esource temporarily unavailable|failed to create new OS thread|pthread_create failed|unable to create (?:new )?native thread'
    within_minutes: 30
    at_least: 3
  - in: {journal: [kubelet, crio]}
    pattern: 'fork/exec \S+: resource temporarily unavailable|failed to create new OS thread'
    within_minutes: 30
    at_least: 3
    variant: node
explains: [symptoms]
message: "{{subject}} cannot start another process or thread{{quote message}}"
why: >-
  Threads and unreaped zombies count as processes. By default a pod may have 4,096 from OpenShift 4.11, and all pods
  together share the
  node's kernel.pid_max.
remedy: >-
  If the count only grows, the application leaks threads or does not reap its children: restart the pod and fix that. If
  it needs that many, raise podPidsLimit in a KubeletConfig for the pool, which reboots its nodes in turn.
variants:
  node:
    remedy: >-
      The node has run out of process ids. Find the process with the most threads or zombies, and delete its pod, or
      reboot the node if no command will start. Then lower podPidsLimit in the pool's KubeletConfig, so that its pods
      together cannot use them all.
    commands: ["ssh core@{{node}} sudo ps -eo nlwp,pid,ppid,state,comm --sort=-nlwp"]
commands: ["oc debug node/{{node}} -- chroot /host ps -eo nlwp,pid,ppid,state,comm --sort=-nlwp"]
references: [https://github.com/openshift/managed-notifications/blob/master/osd/workernode_overloaded_pid_limit_rosa.json]
*/
