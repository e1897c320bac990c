/*
title: Telemetry does not reach Red Hat
severity: warning
match:
  - in: &telemeter {log: openshift-monitoring/telemeter-client}
    pattern: 'unable to forward results.*(?:long lived token: 40\d|gateway server (?:forbidden|requires authentication))'
    within_minutes: 30
    at_least: 3
    variant: token
  - in: *telemeter
    pattern: 'unable to forward results.*err="Post .*(?:dial tcp|proxyconnect|x509: |deadline exceeded|Forbidden|Proxy Auth|EOF)'
    within_minutes: 30
    at_least: 3
caused_by:
  [dns-upstream-failing, dns-forward-loop, dns-pods-unplaced, proxy-unreachable, proxy-login-rejected, proxy-ca-untrusted]
related: [$resolver, $proxy]
alerts: [TelemeterClientFailures]
message: The Telemeter client cannot upload to Red Hat{{quote message}}
why: Workloads are not affected. Red Hat cannot see the cluster's health, and its subscription use is not reported.
remedy: >-
  Allow infogw.api.openshift.com on port 443 in the firewall and the proxy, and add the CA of a proxy that intercepts
  TLS to spec.trustedCA of Proxy cluster. {{> opt-out}}
variants:
  token:
    message: Red Hat rejects the token of the Telemeter client{{quote message}}
    remedy: "{{> renew-token}}"
evidence: [message]
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/TelemeterClientFailures.md
*/
SELECT *, failing_resolver(message) AS resolver, failing_proxy(message) AS proxy FROM matches;
