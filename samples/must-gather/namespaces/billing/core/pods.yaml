apiVersion: v1
kind: PodList
items:
# Version 3.1 needs a database migration that nobody ran. Its previous log says so.
- metadata:
    name: invoicer-7b6d5f9c4-w5j8d
    namespace: billing
    creationTimestamp: "2026-11-17T09:05:00Z"
    labels: {app: invoicer, pod-template-hash: 7b6d5f9c4}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: invoicer-7b6d5f9c4, controller: true}
  spec:
    nodeName: worker-2
    securityContext:
      seLinuxOptions:
        level: s0:c27,c4
    containers:
    - name: invoicer
      image: registry.example.com/billing/invoicer:3.1
  status:
    phase: Running
    conditions:
    - {type: Ready, status: "False", lastTransitionTime: "2026-11-17T09:05:00Z"}
    containerStatuses:
    - name: invoicer
      ready: false
      restartCount: 14
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=invoicer
      lastState:
        terminated:
          reason: Error
          exitCode: 1
          startedAt: "2026-11-17T09:56:40Z"
          finishedAt: "2026-11-17T09:56:42Z"
