/*
title: A default ingress certificate is signed with SHA-1
severity: warning
needs: [IngressController]
applies:
  when: is_due('ingress-certificate-sha1')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: ingress_certificate_gaps
upgrade: blocks
explains: [upgrade-blocked]
subject: Secret/openshift-ingress/$secret
message: >-
  The default certificate of IngressController {{all.controller}} has a SHA-1 signature in its chain
  ({{all.certificate}}), which holds back the upgrade to {{before_release}}.
why: From 4.16 the router cannot load a certificate that a CA signed with SHA-1. A self-signed root may still use it.
remedy: Have the chain issued again with SHA-256, and replace it in {{subject}}.
evidence: [before_release, certificates: [certificate, issuer]]
references:
  - https://github.com/openshift/cluster-ingress-operator/pull/1172
*/
SELECT due.*, controller, secret, subject AS certificate, issuer
FROM prerequisites_of('ingress-certificate-sha1') AS due
CROSS JOIN ingress_secrets
JOIN certificates USING (object_id)
WHERE is_ca_signed_with_sha1(certificates_in_hex(pem)[position])
ORDER BY secret, controller, position;
