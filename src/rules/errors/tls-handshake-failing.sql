/*
title: A component and a host cannot agree on TLS
severity: warning
needs: [[ClusterOperator, Pod]]
gaps: failure_report_gaps
explains: [symptoms]
symptom_of: [$affects]
subject: $lead
group_by: [endpoint]
related: [$reporter]
message: >-
  {{> called-host}}{{#if setting}},{{/if}}
  {{pick variant plain="answers in plain HTTP where TLS is expected" else="shares no TLS version or cipher with its client"}}.
  {{> reported-by}}
why: The handshake ends before any certificate is checked, so no CA or name can fix it.
remedy: >-
  Enable TLS 1.2 or later on the host, with an ECDHE and AES-GCM cipher, which FIPS mode needs too. If it is the cluster's
  own, set spec.tlsSecurityProfile of the APIServer or IngressController back to Intermediate, if your security policy
  allows. That restarts the API servers or the routers, and for the APIServer can reboot every node, one by one. A server
  that demands a client certificate ends the handshake in the same way.
variants:
  plain:
    remedy: >-
      Serve TLS on that port, or correct the scheme or the port in {{or setting "the client's configuration"}}. If a load
      balancer is in between, it must pass TLS through, and send the PROXY protocol only to a server that expects it.
commands: ["{{> show-certificate}}", "{{> edit-setting}}"]
evidence: [endpoint, reported_by: reporter, message]
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/tls-profiles-understanding.adoc
*/
SELECT *, if(regexp_matches(message, 'HTTP response to HTTPS|first record'), 'plain', NULL) AS variant
FROM network_errors
WHERE error = 'handshake' AND host IS NOT NULL
ORDER BY position;
