# What checkOptions in analyze.ts loads.
apiVersion: v1
kind: NamespaceList
items: []
