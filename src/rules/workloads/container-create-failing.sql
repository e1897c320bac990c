/*
title: A container cannot be created or started
severity: warning
needs: [Pod]
parameters:
  grace_minutes: 10
explains: [replicas-short, cluster-operator-unhealthy]
symptom_of: [workload, pod]
subject: workload
key: container
message: >-
  Container {{container}} of {{subject}} waits in {{waiting_reason}} in {{count rows "pod"}}, on {{> the-nodes}}
  {{quote waiting_message}}
why: The container's program never runs, so it has no log. Kubelet's message is all the evidence that there is.
remedy: >-
  If the message names a mount, device, user or setting of the pod, correct that in the pod template. If the same pod
  starts on other nodes, restart CRI-O on {{node}}, or drain and reboot it.
variants:
  mount:
    remedy: >-
      Correct the volumeMount in the pod template: a subPath must exist in its volume, and a file cannot be mounted over
      a folder, or a folder over a file. If it is a network volume that has gone stale, delete the pod to mount it
      again.
  hook:
    remedy: Correct or remove the container's lifecycle.postStart hook. Kubelet kills the container whenever it fails.
  timeout:
    remedy: >-
      If the pod mounts a volume of very many files, CRI-O is relabelling them for SELinux, and the pod may yet start:
      do not delete it. Otherwise the node's disk or CPU is saturated: move pods off {{node}}, or restart CRI-O there.
evidence: [container, waiting_reason, nodes: node]
references: [https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kuberuntime/kuberuntime_container.go]
*/
SELECT
  namespace, pod, container, node, waiting_reason, waiting_message, source_path,
  CASE
    WHEN waiting_reason = 'PostStartHookError' THEN 'hook'
    WHEN regexp_matches(waiting_message, 'subPath|error mounting|mount `') THEN 'mount'
    WHEN waiting_message LIKE '%deadline exceeded%' THEN 'timeout'
  END AS variant
FROM unhealthy_containers
WHERE waiting_reason
    IN ('CreateContainerConfigError', 'CreateContainerError', 'RunContainerError', 'PostStartHookError')
  AND NOT is_finished AND (pod_age_minutes < $grace_minutes) IS NOT TRUE
ORDER BY pod;
