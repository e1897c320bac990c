/*
title: CoreDNS forwards queries to itself
severity: critical
match:
  - in: [&coredns {log: [openshift-dns/dns, openshift-*-infra/coredns, kube-system/coredns]}, container_statuses]
    pattern: 'plugin/loop: Loop \(.*\) detected for zone'
    within_minutes: 60
    only_if_failing: true
  # Without the loop plugin it keeps running, and its queries time out.
  - in: *coredns
    pattern: 'plugin/errors: .*->(?P<server>127\.[\d.]+):53: (?:i/o timeout|.*connection refused)'
    within_minutes: 30
    at_least: 10
    variant: loopback
group_by: []
related: [node, pod]
affects: [DNS/default]
explains: [symptoms, dns-upstream-failing]
alerts: [CoreDNSErrorsHigh]
message: CoreDNS ({{nameOf subject}}) exits because its upstream server leads back to itself{{quote message}}
why: >-
  CoreDNS forwards to the servers in the node's resolv.conf. A loopback address there, such as systemd-resolved's
  127.0.0.53, is CoreDNS itself inside the pod.
remedy: >-
  Give kubelet a resolv.conf with the real name servers: set its resolvConf to /run/systemd/resolve/resolv.conf, or turn
  off the stub listener of systemd-resolved. Also remove any forwarder that points at the cluster's own DNS Service.
  Then delete the CoreDNS pods.
variants:
  loopback:
    message: CoreDNS on {{all.node}} forwards to the loopback address {{server}}, and gets no answer{{quote message}}
    remedy: >-
      Put the real name servers in the node's resolv.conf, through DHCP or its NetworkManager profile. If
      systemd-resolved wrote that address, turn off its stub listener. Then delete the CoreDNS pod on that node.
commands:
  - oc debug node/{{node}} -- chroot /host cat /etc/resolv.conf
references:
  - https://github.com/coredns/coredns/blob/master/plugin/loop/README.md
  - https://github.com/openshift/okd-machine-os/pull/15
*/
