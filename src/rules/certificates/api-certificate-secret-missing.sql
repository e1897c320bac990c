/*
title: The Secret of a custom API server certificate is missing
severity: warning
needs: [APIServer]
gaps: >-
  SELECT 'Secret' AS kind, namespace FROM custom_certificates
  WHERE setting.kind = 'APIServer' AND chain IS NULL AND NOT collected('', 'Secret', 'openshift-config')
explains: [symptoms]
subject: $setting
key: secret
related: Secret/$namespace/$secret
affects: [ClusterOperator/$operators]
message: "{{field}} of {{subject}} names Secret {{namespace}}/{{secret}}, which does not exist."
why: The operator refuses the change and keeps the certificates that it had, so the new one is not served.
remedy: Create the Secret in openshift-config, from the full chain and its unencrypted key, or remove its entry from {{field}}.
commands:
  - oc create secret tls {{secret}} -n {{namespace}} --cert=CHAIN.pem --key=KEY.pem
  - oc edit apiserver.config.openshift.io cluster
evidence: [secret, hosts]
references: [https://github.com/openshift/openshift-docs/blob/main/modules/customize-certificates-api-add-named.adoc]
*/
SELECT setting, field, custom.namespace, secret, operators, hosts
FROM custom_certificates AS custom
ANTI JOIN objects ON (kind, objects.namespace, name) = ('Secret', custom.namespace, secret)
WHERE setting.kind = 'APIServer' AND collected('', 'Secret', 'openshift-config')
ORDER BY secret, hosts;
