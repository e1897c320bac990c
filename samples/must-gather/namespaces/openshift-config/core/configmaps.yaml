apiVersion: v1
kind: ConfigMapList
items:
- metadata:
    name: selinux-conflicts
    namespace: openshift-config
  data:
    conflictsPresent: "True"
