apiVersion: apps/v1
kind: DeploymentList
items:
# The selectors are disjoint, but both versions elect a leader on the same Lease, so the new one never starts work.
- metadata:
    name: rhacs-operator-4.9.2
    namespace: rhacs
    creationTimestamp: "2026-06-08T11:00:00Z"
    labels: {app: rhacs-operator}
  spec:
    replicas: 1
    template:
      metadata:
        labels: {app: rhacs-operator}
      spec:
        containers:
        - name: manager
          image: registry.example.com/acs/rhacs-operator:4.9.2
          args: [--leader-elect]
          env:
          - {name: CENTRAL_LABEL_SELECTOR, value: rhacs.redhat.com/version-selector=4.9.2}
          - {name: SECURED_CLUSTER_RECONCILER_ENABLED, value: "false"}
  status:
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
    updatedReplicas: 1
- metadata:
    name: rhacs-operator-4.10.0
    namespace: rhacs
    creationTimestamp: "2026-11-10T14:20:00Z"
    labels: {app: rhacs-operator}
  spec:
    replicas: 1
    template:
      metadata:
        labels: {app: rhacs-operator}
      spec:
        containers:
        - name: manager
          image: registry.example.com/acs/rhacs-operator:4.10.0
          args: [--leader-elect]
          env:
          - {name: CENTRAL_LABEL_SELECTOR, value: rhacs.redhat.com/version-selector=4.10.0}
          - {name: SECURED_CLUSTER_RECONCILER_ENABLED, value: "false"}
  status:
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
    updatedReplicas: 1
