apiVersion: v1
kind: PersistentVolumeClaimList
items: []
