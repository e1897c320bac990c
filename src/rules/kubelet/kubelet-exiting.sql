/*
title: Kubelet exits as it starts
severity: critical
needs: [Node]
match:
  - in: {journal: kubelet}
    pattern: '"(?:command failed|Failed to run kubelet|Failed to start ContainerManager|Failed to start cAdvisor)" err="(?P<error>.{1,400})'
    within_minutes: 60
  # systemd does not retry after a dependency has failed, so that line may be old.
  - in: {journal: kubelet}
    pattern: '(?P<error>Dependency failed for Kubernetes Kubelet|kubelet\.service: Failed (?:to load environment files|at step \w+).*)'
explains: [node-not-ready]
symptom_of: [node]
subject: node
message: "Kubelet on node {{node}} exits as it starts{{quote error}}"
why: The node stays NotReady until the error is gone.
remedy: >-
  Over SSH, restore the file, mount or service that the error names, comparing with a healthy node of the same pool,
  and restart kubelet. If this began with an update of the pool, revert the MachineConfig that was last changed too.
  Replacing a worker is often quicker.
commands: ["ssh core@{{node}} systemctl --failed", "ssh core@{{node}} sudo systemctl restart kubelet"]
evidence: [error]
references: [https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet.go]
*/
SELECT node, rtrim(error, '"') AS error, down_since AS since, source_path, source_line
FROM matches
JOIN down_nodes USING (node)
WHERE last_at > down_since - INTERVAL 5 MINUTE
ORDER BY last_at DESC, error;
