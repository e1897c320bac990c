apiVersion: apps/v1
kind: DeploymentList
items:
- metadata:
    name: invoicer
    namespace: billing
    creationTimestamp: "2026-04-20T13:30:00Z"
  spec:
    replicas: 1
    template:
      metadata:
        labels: {app: invoicer}
      spec:
        containers:
        - name: invoicer
          image: registry.example.com/billing/invoicer:3.1
  status:
    replicas: 1
    unavailableReplicas: 1
