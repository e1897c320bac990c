apiVersion: v1
kind: Namespace
metadata:
  name: openshift-config
status:
  phase: Active
