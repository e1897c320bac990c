/*
title: Alertmanager cannot deliver notifications
severity: warning
match:
  in: {log: [openshift-monitoring/alertmanager, openshift-user-workload-monitoring/alertmanager]}
  pattern: 'Notify for alerts failed.*err="(?P<receiver>[^"\[]+)/(?P<integration>\w+)\[\d+\]: notify retry canceled'
  within_minutes: 60
  at_least: 3
caused_by: [dns-upstream-failing, dns-forward-loop, dns-pods-unplaced]
related: $resolver
alerts: [AlertmanagerFailedToSendAlerts, AlertmanagerClusterFailedToSendAlerts]
group_by: [kind, namespace, name, receiver, integration]
message: Alertmanager cannot deliver alerts to receiver {{receiver}} by {{integration}}{{quote message}}
why: Alerts fire, but nobody is told.
remedy: >-
  Correct receiver {{receiver}} in {{> alertmanager-secret}}, or in its AlertmanagerConfig. A 4xx status or a failed
  login means a wrong address, token or password. For a timeout, open the firewall to that host or set
  http_config.proxy_url. For an x509 error, give the CA in tls_config.
evidence: [message]
references:
  - https://github.com/prometheus/alertmanager/blob/main/dispatch/dispatch.go
*/
SELECT *, failing_resolver(message) AS resolver FROM matches ORDER BY last_at DESC, pod, message;
