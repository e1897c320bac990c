# Stored under Kubernetes 1.17 (OpenShift 4.4), which still let a list be keyed by an optional field.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: queueworkers.jobs.example.com
  uid: 3c9a7e14-52d8-4f06-b1a3-8e6d20c4f975
  resourceVersion: "48211"
  creationTimestamp: "2020-06-08T09:30:00Z"
spec:
  group: jobs.example.com
  scope: Namespaced
  names:
    kind: QueueWorker
    listKind: QueueWorkerList
    plural: queueworkers
    singular: queueworker
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              containers:
                type: array
                items:
                  type: object
                  properties:
                    image:
                      type: string
                    ports:
                      type: array
                      x-kubernetes-list-type: map
                      x-kubernetes-list-map-keys:
                      - containerPort
                      - protocol
                      items:
                        type: object
                        required:
                        - containerPort
                        properties:
                          containerPort:
                            type: integer
                          protocol:
                            type: string
status:
  storedVersions:
  - v1
  conditions:
  - type: NamesAccepted
    status: "True"
    lastTransitionTime: "2020-06-08T09:30:00Z"
  - type: Established
    status: "True"
    lastTransitionTime: "2020-06-08T09:30:00Z"
