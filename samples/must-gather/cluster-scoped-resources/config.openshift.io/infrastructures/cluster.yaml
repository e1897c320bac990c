apiVersion: config.openshift.io/v1
kind: Infrastructure
metadata:
  name: cluster
status:
  apiServerURL: https://api.prod.example.com:6443
  controlPlaneTopology: SingleReplica
  infrastructureTopology: HighlyAvailable
  cpuPartitioning: None
  platformStatus:
    type: BareMetal
