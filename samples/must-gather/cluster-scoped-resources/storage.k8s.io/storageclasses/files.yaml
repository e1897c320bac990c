apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: files
  annotations:
    storageclass.kubernetes.io/is-default-class: "true"
provisioner: files.csi.example.com
