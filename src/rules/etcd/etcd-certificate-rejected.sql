/*
title: etcd rejects the certificate of a peer or client
severity: warning
needs: [Node]
applies:
  when: NOT is_hosted
  otherwise: A hosted cluster's etcd runs in its management cluster.
match:
  in: {log: [openshift-etcd/etcd, kube-system/etcd]}
  pattern: >-
    rejected connection(?:.*"remote-addr":| from )"\[?(?P<address>[^"\]]+)\]?:\d+".*(?:tls: bad certificate|x509: |does not match any of DNSNames)
  at_least: 10
  within_minutes: 15
explains: [symptoms]
alerts: [etcdMembersDown]
subject: Etcd/cluster
group_by: []
message: >-
  TLS handshakes between etcd and control plane node {{all.peer}} fail over a certificate{{quote message}}
why: >-
  Members and API servers prove themselves with certificates from etcd's signer that name their node's address. One
  that has expired, names an old address or comes from a replaced signer cuts the member off.
remedy: >-
  Check the clocks of both nodes, then the dates and addresses in the etcd-peer certificate of {{peer}}, and that of
  {{pod}}. On OpenShift, if one is wrong, take an etcd backup, then save and delete the etcd-peer, etcd-serving and
  etcd-serving-metrics Secrets of that node only. The operator issues new ones, but does not roll them out while a
  member is unhealthy: such a member has to be replaced, as "Replacing an unhealthy etcd member" in the documentation
  describes.
commands:
  - >-
    oc extract secret/etcd-peer-{{peer}} -n openshift-etcd --keys=tls.crt --to=- |
    openssl x509 -noout -dates -issuer -ext subjectAltName
affects: [ClusterOperator/etcd, Pod/openshift-etcd/$peer_pod]
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/embed/config_logging.go
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/etcdcertsigner/etcdcertsignercontroller.go
*/
-- Port scanners and misconfigured scrapers are rejected too, and do no harm.
SELECT matches.*, nodes.name AS peer, 'etcd-' || peer AS peer_pod
FROM matches
JOIN nodes ON list_contains(addresses, address) AND is_control_plane
ORDER BY count DESC, peer, pod;
