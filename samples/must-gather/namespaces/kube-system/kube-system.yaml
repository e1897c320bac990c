apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  annotations:
    # It used to select the workers. Emptying it did nothing for the pods that already existed.
    scheduler.alpha.kubernetes.io/node-selector: ""
status:
  phase: Active
