/*
title: Prometheus cannot write to or lock its volume
severity: warning
match:
  - in: &prometheus {log: [openshift-monitoring/prometheus, openshift-user-workload-monitoring/prometheus]}
    pattern: '(?:open|mkdir|write) /prometheus/\S*: (?:permission denied|read-only file system|input/output error|stale (?:NFS )?file handle)'
    within_minutes: 30
    at_least: 3
  - in: *prometheus
    pattern: 'lock DB directory: resource temporarily unavailable'
    within_minutes: 30
    at_least: 3
    variant: locked
explains: [symptoms]
message: "{{all.pod}} cannot write to the data volume{{quote message}}"
why: The Prometheus replica does not start or stores nothing. With both down there are no metrics and no alerts.
remedy: >-
  If permission is denied, make the volume writable for the pod's user or fsGroup: NFS and hostPath volumes ignore
  fsGroup, so change their owner on the server. Otherwise repair the storage and delete the pod, so that the volume is
  mounted again. Block storage in the volumeClaimTemplate of {{> monitoring-config}} avoids both.
variants:
  locked:
    message: Another process holds the lock on the database of {{all.pod}}{{quote message}}
    remedy: >-
      Give each replica a volume of its own: two PVs that point to one NFS path cause this. Otherwise make sure that the
      old pod has stopped, on a node that was cut off too, and only then remove /prometheus/lock.
commands: ["oc get persistentvolumeclaim -n {{namespace}}"]
evidence: [message, pods: pod]
references:
  - https://github.com/prometheus/prometheus/blob/main/tsdb/db.go
*/
