apiVersion: v1
kind: PersistentVolumeClaimList
items:
- metadata:
    name: uploads
    namespace: shop
    uid: 0b6c1f7e-5a52-4d0c-8e57-1c9d3f2a4b10
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
  spec:
    accessModes: [ReadWriteMany]
    storageClassName: files
    volumeName: pv-uploads
  status:
    phase: Bound
