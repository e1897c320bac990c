apiVersion: v1
kind: Namespace
metadata:
  name: openshift-cluster-csi-drivers
  annotations:
    openshift.io/node-selector: ""
    openshift.io/sa.scc.mcs: s0:c12,c4
    workload.openshift.io/allowed: management
status:
  phase: Active
