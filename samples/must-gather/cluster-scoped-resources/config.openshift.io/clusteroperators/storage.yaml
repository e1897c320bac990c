apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: storage
status:
  conditions:
  - type: Available
    status: "True"
    lastTransitionTime: "2020-06-01T08:20:00Z"
  - type: Degraded
    status: "False"
    lastTransitionTime: "2020-06-01T08:20:00Z"
  - type: Upgradeable
    status: "False"
    reason: SELinuxMountGAReadinessController_SELinuxMountIncompatibleWorkloads
    message: Some workloads are not compatible with SELinuxMount.
    lastTransitionTime: "2026-11-16T20:48:00Z"
  versions:
  - name: operator
    version: 5.0.3
