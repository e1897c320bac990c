/*
title: A default ingress certificate names its domain only as the Common Name
severity: warning
needs: [IngressController]
applies:
  when: is_due('ingress-certificate-no-san')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: ingress_certificate_gaps
upgrade: blocks
explains: [upgrade-blocked]
subject: Secret/openshift-ingress/$secret
message: >-
  The default certificate of IngressController {{all.controller}} has {{wildcard}} as its Common Name but not as a
  Subject Alternative Name, which holds back the upgrade to {{before_release}}.
why: From 4.10 the platform's clients ignore the Common Name, so the console and the OAuth server could not be reached.
remedy: >-
  Have the certificate issued again with {{wildcard}} as a Subject Alternative Name (SAN), and replace it in {{subject}}.
evidence: [before_release, certificate, alt_names]
references:
  - https://github.com/openshift/cluster-ingress-operator/pull/708
*/
SELECT due.*, controller, secret, wildcard, subject AS certificate, alt_names
FROM prerequisites_of('ingress-certificate-no-san') AS due
CROSS JOIN ingress_secrets
JOIN certificates USING (object_id)
WHERE list_contains(string_split(subject, ', '), 'CN=' || wildcard)
  AND NOT list_contains(string_split(coalesce(alt_names, ''), ', '), 'DNS:' || wildcard)
ORDER BY secret, controller, position;
