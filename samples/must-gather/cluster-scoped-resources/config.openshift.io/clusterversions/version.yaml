apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata:
  name: version
  creationTimestamp: "2020-06-01T08:00:00Z"
spec:
  channel: stable-5.0
  clusterID: 7d1f0c52-3b9e-4a68-9c41-5e2a8b60d7f3
status:
  desired:
    version: 5.0.3
  history:
  - version: 5.0.3
    state: Completed
    startedTime: "2026-11-16T20:05:00Z"
    completionTime: "2026-11-16T21:12:00Z"
  - version: 4.22.9
    state: Completed
    startedTime: "2026-03-02T08:00:00Z"
    completionTime: "2026-03-02T08:41:00Z"
  # The upgrades in between are left out.
  - version: 4.4.5
    state: Completed
    startedTime: "2020-06-01T08:00:00Z"
    completionTime: "2020-06-01T08:38:00Z"
  conditions:
  - type: Available
    status: "True"
    lastTransitionTime: "2020-06-01T08:38:00Z"
  - type: Failing
    status: "False"
    lastTransitionTime: "2020-06-01T08:38:00Z"
