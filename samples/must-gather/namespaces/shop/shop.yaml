apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    openshift.io/sa.scc.mcs: s0:c26,c5
status:
  phase: Active
