apiVersion: v1
kind: PodList
items:
# The restricted SCC gave the storefront pods the level of their namespace.
- metadata:
    name: storefront-6d9f7c5b8-k2x4p
    namespace: shop
    creationTimestamp: "2026-11-16T21:08:00Z"
    labels: {app: storefront, pod-template-hash: 6d9f7c5b8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: storefront-6d9f7c5b8, controller: true}
  spec:
    nodeName: worker-1
    securityContext:
      seLinuxOptions:
        level: s0:c26,c5
    containers:
    - name: storefront
      image: registry.example.com/shop/storefront:2.4
      resources:
        requests: {cpu: 1500m, memory: 6Gi}
      volumeMounts:
      - {name: uploads, mountPath: /uploads}
    volumes:
    - name: uploads
      persistentVolumeClaim:
        claimName: uploads
  status:
    phase: Running
    conditions:
    - {type: Ready, status: "True"}
- metadata:
    name: storefront-6d9f7c5b8-q8m7w
    namespace: shop
    creationTimestamp: "2026-11-16T21:08:00Z"
    labels: {app: storefront, pod-template-hash: 6d9f7c5b8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: storefront-6d9f7c5b8, controller: true}
  spec:
    nodeName: worker-2
    securityContext:
      seLinuxOptions:
        level: s0:c26,c5
    containers:
    - name: storefront
      image: registry.example.com/shop/storefront:2.4
      resources:
        requests: {cpu: 1500m, memory: 6Gi}
      volumeMounts:
      - {name: uploads, mountPath: /uploads}
    volumes:
    - name: uploads
      persistentVolumeClaim:
        claimName: uploads
  status:
    phase: Running
    conditions:
    - {type: Ready, status: "True"}
# The privileged backup pod has no label, and mounts the same volume on the same node.
- metadata:
    name: backup-5c8b94d7f-t6r2n
    namespace: shop
    creationTimestamp: "2026-11-16T21:08:00Z"
    labels: {app: backup, pod-template-hash: 5c8b94d7f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: backup-5c8b94d7f, controller: true}
  spec:
    nodeName: worker-1
    containers:
    - name: backup
      image: registry.example.com/shop/backup:2.4
      securityContext:
        privileged: true
      resources:
        requests: {cpu: 500m, memory: 1Gi}
      volumeMounts:
      - {name: uploads, mountPath: /uploads}
    volumes:
    - name: uploads
      persistentVolumeClaim:
        claimName: uploads
  status:
    phase: Running
    conditions:
    - {type: Ready, status: "True"}
