apiVersion: v1
kind: PodList
items:
- metadata:
    name: rhacs-operator-4.9.2-6c9f7d8b5-h4t7n
    namespace: rhacs
    creationTimestamp: "2026-11-16T21:10:00Z"
    labels: {app: rhacs-operator, pod-template-hash: 6c9f7d8b5}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rhacs-operator-4.9.2-6c9f7d8b5, controller: true}
  spec:
    nodeName: worker-1
    containers:
    - name: manager
      image: registry.example.com/acs/rhacs-operator:4.9.2
  status:
    phase: Running
    conditions:
    - {type: Ready, status: "True", lastTransitionTime: "2026-11-16T21:10:20Z"}
- metadata:
    name: rhacs-operator-4.10.0-84d5b6c7f-q2x9m
    namespace: rhacs
    creationTimestamp: "2026-11-16T21:10:00Z"
    labels: {app: rhacs-operator, pod-template-hash: 84d5b6c7f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rhacs-operator-4.10.0-84d5b6c7f, controller: true}
  spec:
    nodeName: worker-2
    containers:
    - name: manager
      image: registry.example.com/acs/rhacs-operator:4.10.0
  status:
    phase: Running
    conditions:
    - {type: Ready, status: "True", lastTransitionTime: "2026-11-16T21:10:20Z"}
