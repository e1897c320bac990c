apiVersion: v1
kind: Namespace
metadata:
  name: rhacs
  annotations:
    openshift.io/sa.scc.mcs: s0:c29,c9
status:
  phase: Active
