apiVersion: v1
kind: Node
metadata:
  name: worker-1
  creationTimestamp: "2026-03-02T08:10:00Z"
  labels:
    kubernetes.io/hostname: worker-1
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: ""
    topology.kubernetes.io/zone: rack-a
status:
  addresses:
  - type: InternalIP
    address: 192.0.2.21
  capacity: {cpu: "4", memory: 16Gi, pods: "250"}
  allocatable: {cpu: 3500m, memory: 15Gi, pods: "250"}
  nodeInfo:
    kubeletVersion: v1.36.3
  conditions:
  - type: Ready
    status: "True"
    lastHeartbeatTime: "2026-11-17T09:58:30Z"
    lastTransitionTime: "2026-11-16T21:03:00Z"
