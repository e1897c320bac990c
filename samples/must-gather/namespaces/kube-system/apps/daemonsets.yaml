apiVersion: apps/v1
kind: DaemonSetList
items:
- metadata:
    name: kube-vip
    namespace: kube-system
    generation: 1
  spec:
    template:
      metadata:
        labels: {app: kube-vip}
      spec:
        nodeSelector:
          node-role.kubernetes.io/control-plane: ""
        tolerations:
        - operator: Exists
        containers:
        - name: kube-vip
          image: registry.example.com/kube-vip:1.0
  status:
    desiredNumberScheduled: 1
    numberReady: 0
