/*
title: kube-apiserver is killed again and again
severity: warning
applies:
  when: distribution NOT IN ('kubernetes', 'microshift') AND NOT is_hosted
  otherwise: The control plane is not run by OpenShift's operators in this cluster.
match:
  in: events
  pattern: 'Previous pod (?P<server>kube-apiserver-\S+) started at .* did not terminate gracefully'
  at_least: 3
  within_minutes: 60
symptom_of: [Pod/openshift-kube-apiserver/$server, Etcd/cluster]
caused_by: [out-of-memory]
subject: Pod/openshift-kube-apiserver/$server
group_by: [server]
message: "{{server}} ended {{count total 'time'}} within an hour without shutting down gracefully."
why: >-
  The API server's requests and watches are cut off each time. The usual reasons are the kernel's OOM killer, a liveness
  probe that fails while etcd is slow, and a hard reset of the node.
remedy: >-
  If the node's kernel log shows an OOM kill, give the control plane more memory. If the node rebooted, drain nodes
  before restarting them. Otherwise give etcd a faster disk, so that /livez answers in time.
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/cmd/watch-termination/main.go
*/
