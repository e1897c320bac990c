apiVersion: v1
kind: PodList
items:
- metadata:
    name: files-csi-controller-5f6b8d7c9-k8v3c
    namespace: openshift-cluster-csi-drivers
    creationTimestamp: "2026-11-16T21:10:00Z"
    labels: {app: files-csi-controller, pod-template-hash: 5f6b8d7c9}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: files-csi-controller-5f6b8d7c9, controller: true}
  spec:
    nodeName: worker-1
    containers:
    - name: driver
      image: registry.example.com/storage/files-csi:2.4
  status:
    phase: Running
    conditions:
    - {type: Ready, status: "True", lastTransitionTime: "2026-11-16T21:10:20Z"}
