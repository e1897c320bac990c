-- One row is an IngressController, with the Secret of its default certificate. `object_id` is the Secret's.
CREATE TABLE ingress_secrets AS
SELECT
  controller.name AS controller,
  '*.' || (controller.body->>'$.status.domain') AS wildcard,
  coalesce(controller.body->>'$.spec.defaultCertificate.name', 'router-certs-' || controller.name) AS secret,
  -- The operator makes its own with a SAN and SHA-256.
  (controller.body->>'$.spec.defaultCertificate.name') IS NOT NULL AS is_custom,
  held.object_id,
  try(decode(from_base64(held.body->>'$.data."tls.crt"'))) AS pem
FROM objects AS controller
LEFT JOIN objects AS held
  ON held.kind = 'Secret' AND held.namespace = 'openshift-ingress'
    AND held.name = coalesce(controller.body->>'$.spec.defaultCertificate.name', 'router-certs-' || controller.name)
WHERE controller.kind = 'IngressController' AND controller.api_group = 'operator.openshift.io';

CREATE VIEW ingress_certificate_gaps AS
SELECT
  'Secret' AS kind, 'openshift-ingress' AS namespace, secret AS name,
  if(object_id IS NULL, NULL, 'incomplete') AS cause
FROM ingress_secrets
ANTI JOIN certificates ON certificates.object_id = ingress_secrets.object_id AND fingerprint IS NOT NULL
WHERE is_custom
UNION ALL BY NAME
SELECT 'IngressController' AS kind, 'incomplete' AS cause FROM ingress_secrets WHERE is_custom AND wildcard IS NULL;
