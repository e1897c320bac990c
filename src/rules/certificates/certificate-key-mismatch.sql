/*
title: A certificate's private key is wrong or unreadable
severity: warning
match:
  in: [conditions, events, container_statuses, {log: openshift-*/*}]
  pattern: "tls: (?:private key (?:type )?does not match|failed to parse private key|failed to find (?:any )?PEM)\
    |inconsistencies between private key and certificate|unable to load SSL private key"
  within_minutes: 30
  at_least: 3
  only_if_failing: true
explains: [symptoms, router-reload-failing]
subject: $lead
related: [$reporter]
affects: [ClusterOperator/$served_operators]
message: >-
  {{#if secret}}The certificate and key in {{subject}}, which {{field}} of {{setting}} names,
  {{else}}A certificate and its key{{/if}}
  {{#if is_unreadable}}cannot be read as PEM{{else}}do not match{{/if}}. {{> reported-by}}
why: >-
  A server loads a key pair only if the key is unencrypted and belongs to the first certificate. A renewal with the old
  key, a chain in the wrong order, or a missing line break between certificates prevents that.
remedy: >-
  Replace {{#if secret}}the Secret{{else}}the TLS Secret that {{reporter}} uses{{/if}} with the right pair: in tls.crt the
  server's certificate first and then its intermediates, and in tls.key the matching private key, unencrypted.
  {{#if is_unreadable}}End both files with a line break.{{/if}} Check first that openssl prints the same public key for
  both files. If cert-manager or an operator issues the Secret, have that issue it again instead.
  {{#if is_router}}Until then, do not restart a router that still serves.{{/if}}
commands:
  - openssl x509 -in CHAIN.pem -noout -pubkey
  - openssl pkey -in KEY.pem -pubout
  - "{{#if secret}}{{> replace-certificate}}{{/if}}"
evidence: [reported_by: reporter, message]
references: [https://github.com/openshift/openshift-docs/blob/main/modules/customize-certificates-replace-default-router.adoc]
*/
SELECT
  matches.*, secret, field, setting, operators AS served_operators, ref(kind, matches.namespace, name) AS reporter,
  NOT regexp_matches(message, 'does not match|inconsistencies') AS is_unreadable,
  matches.namespace = 'openshift-ingress' AND starts_with(name, 'router-') AS is_router,
  if(secret IS NULL, reporter, ref('Secret', custom.namespace, secret)) AS lead
FROM matches
LEFT JOIN custom_certificates AS custom ON list_has_any(operators, list_append(owning_operators, name))
  -- The router of another IngressController serves another Secret.
  AND NOT (starts_with(name, 'router-') AND NOT regexp_matches(name, '^router-default(-[a-z0-9]+-[a-z0-9]{5})?$'))
-- The router also logs the bad keys of single routes, whose files it names NAMESPACE:NAME.pem.
WHERE NOT regexp_matches(message, 'spec\.tls\.|ExtendedValidationFailed|certs/[a-z0-9-]+:[a-z0-9.-]+\.pem')
-- A route's own certificate takes the place of the default one.
QUALIFY rank() OVER (PARTITION BY reporter ORDER BY setting.kind = 'IngressController', secret) = 1
ORDER BY source = 'conditions', last_at DESC, reporter, pod, message;
