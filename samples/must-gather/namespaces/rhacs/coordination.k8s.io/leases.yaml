apiVersion: coordination.k8s.io/v1
kind: LeaseList
items:
- metadata:
    name: bf7ea6a2.stackrox.io
    namespace: rhacs
  spec:
    holderIdentity: rhacs-operator-4.9.2-6c9f7d8b5-h4t7n_5b1e0c52-7d3a-4f68-9a41-2c8e6f0d7b93
    renewTime: "2026-11-17T09:58:41.000000Z"
