apiVersion: apps/v1
kind: DeploymentList
items:
- metadata:
    name: storefront
    namespace: shop
  spec:
    replicas: 2
    template:
      metadata:
        labels: {app: storefront}
      spec:
        containers:
        - name: storefront
          image: registry.example.com/shop/storefront:2.4
  status:
    readyReplicas: 2
- metadata:
    name: backup
    namespace: shop
  spec:
    replicas: 1
    template:
      metadata:
        labels: {app: backup}
      spec:
        containers:
        - name: backup
          image: registry.example.com/shop/backup:2.4
  status:
    readyReplicas: 1
