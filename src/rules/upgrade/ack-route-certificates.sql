/*
title: Routes have certificates that the next router cannot serve
severity: warning
needs: [Route]
applies:
  when: is_due('ack-route-certificates')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: >-
  SELECT 'Route' AS kind, 'sample' AS cause, 'Those of every namespace count. The cluster checks them once it runs
  4.15.' AS note WHERE NOT collected('route.openshift.io', 'Route', NULL)
upgrade: blocks
subject: ConfigMap/openshift-config/admin-acks
key: ack_key
related: [$route]
message: >-
  The router of {{before_release}} would not serve {{count rows "Route"}} ({{nameOf all.route}}), so {{> needs-ack}}.
why: >-
  From 4.16 the router rejects a Route with any certificate that a CA signed with SHA-1, even an intermediate. That
  of 4.15 marks such a Route as UnservableInFutureVersions.
remedy: >-
  Give each Route certificates signed with SHA-256, also in caCertificate and destinationCACertificate, and no
  acknowledgement is needed. Setting {{ack_key}} to "true" in {{subject}} also allows the upgrade, but these Routes then
  stop working.
evidence: [before_release, ack_key, routes: route]
references:
  - https://github.com/openshift/cluster-ingress-operator/pull/1014
  - https://github.com/openshift/router/pull/642
*/
SELECT due.*, ref(kind, namespace, name) AS route
FROM prerequisites_of('ack-route-certificates') AS due
JOIN objects ON kind = 'Route' AND api_group = 'route.openshift.io'
WHERE list_bool_or([
    is_ca_signed_with_sha1(each) FOR each IN certificates_in_hex(concat(
      body->>'$.spec.tls.certificate', body->>'$.spec.tls.caCertificate', body->>'$.spec.tls.destinationCACertificate'
    ))
  ])
  OR list_contains(
    from_json((body->'$.status.ingress[*].conditions[*]')::JSON, '[{"type": "VARCHAR", "status": "VARCHAR"}]'),
    {type: 'UnservableInFutureVersions', status: 'True'}
  )
ORDER BY namespace, name;
