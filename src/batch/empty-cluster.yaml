# A batch analyses this first, so that a wrong option is one usage error and not a failure of every input.
apiVersion: v1
kind: NamespaceList
items: []
