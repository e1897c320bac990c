apiVersion: v1
kind: PodList
items:
# Admission added the worker role when this pod was created. The node that it is pinned to is no worker.
- metadata:
    name: kube-vip-7xq2m
    namespace: kube-system
    creationTimestamp: "2026-11-16T21:05:00Z"
    labels: {app: kube-vip}
    ownerReferences:
    - {apiVersion: apps/v1, kind: DaemonSet, name: kube-vip, controller: true}
  spec:
    nodeSelector:
      node-role.kubernetes.io/control-plane: ""
      node-role.kubernetes.io/worker: ""
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - {key: metadata.name, operator: In, values: [control-1]}
    tolerations:
    - operator: Exists
    containers:
    - name: kube-vip
      image: registry.example.com/kube-vip:1.0
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: "False"
      reason: Unschedulable
      message: >-
        0/3 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 2 node(s) didn't satisfy
        plugin(s) [NodeAffinity].
