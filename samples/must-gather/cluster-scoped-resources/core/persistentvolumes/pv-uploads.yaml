apiVersion: v1
kind: PersistentVolume
metadata:
  name: pv-uploads
spec:
  accessModes: [ReadWriteMany]
  capacity:
    storage: 50Gi
  storageClassName: files
  claimRef:
    namespace: shop
    name: uploads
    uid: 0b6c1f7e-5a52-4d0c-8e57-1c9d3f2a4b10
  csi:
    driver: files.csi.example.com
    volumeHandle: share-0042
status:
  phase: Bound
