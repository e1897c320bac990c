/*
title: Prometheus cannot send samples to remote storage
severity: warning
match:
  - in: &prometheus {log: [openshift-monitoring/prometheus, openshift-user-workload-monitoring/prometheus]}
    pattern: 'url=(?P<url>\S+) .*msg="(?:Failed to send batch, retrying|non-recoverable error)"'
    within_minutes: 30
    at_least: 10
  - in: *prometheus
    pattern: 'msg="(?:Failed to send batch, retrying|non-recoverable error)".* url=(?P<url>\S+)'
    within_minutes: 30
    at_least: 10
caused_by: [dns-upstream-failing, dns-forward-loop, dns-pods-unplaced]
related: $resolver
alerts: [PrometheusRemoteStorageFailures, PrometheusRemoteWriteBehind, PrometheusRemoteWriteDesiredShards]
group_by: [kind, namespace, name, url]
message: Prometheus fails to write to {{excerpt url}}{{quote message}}
why: >-
  Samples that are refused, or not sent within about two hours, never reach the remote storage. The queue also takes
  memory.
remedy: >-
  Correct that entry of remoteWrite in {{> monitoring-config}}: its credentials for status 401 or 403, its tlsConfig for
  an x509 error, and its url or proxyUrl for a timeout. For 429, send fewer series with writeRelabelConfigs or raise the
  receiver's limit. For 5xx, repair the receiver.
evidence: [message]
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusRemoteStorageFailures.md
*/
SELECT *, failing_resolver(message) AS resolver FROM matches ORDER BY last_at DESC, pod, message;
