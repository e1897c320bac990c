apiVersion: apps/v1
kind: DeploymentList
items:
# Its pod template lacks the annotation target.workload.openshift.io/management.
- metadata:
    name: files-csi-controller
    namespace: openshift-cluster-csi-drivers
    creationTimestamp: "2026-03-02T09:00:00Z"
    labels: {app: files-csi-controller}
  spec:
    replicas: 1
    template:
      metadata:
        labels: {app: files-csi-controller}
      spec:
        containers:
        - name: driver
          image: registry.example.com/storage/files-csi:2.4
  status:
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
    updatedReplicas: 1
