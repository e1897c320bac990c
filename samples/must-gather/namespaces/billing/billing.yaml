apiVersion: v1
kind: Namespace
metadata:
  name: billing
  annotations:
    openshift.io/sa.scc.mcs: s0:c27,c4
status:
  phase: Active
