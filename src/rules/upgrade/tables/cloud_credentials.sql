-- Always one row: how the cloud credential operator works, as far as the input shows.
CREATE TABLE cloud_credentials AS
WITH configured AS (
  SELECT
    -- Empty for the default. NULL if the input lacks the object.
    any_value(coalesce(body->>'$.spec.credentialsMode', '')) AS mode,
    any_value(major_minor(body->>'$.metadata.annotations."cloudcredential.openshift.io/upgradeable-to"'))
      AS upgradeable_to,
    -- Insights keeps only the spec.
    count(uid) > 0 AS has_metadata
  FROM objects
  WHERE kind = 'CloudCredential' AND api_group = 'operator.openshift.io'
),
named AS (
  SELECT lower(platform) || if(platform IN ('AWS', 'VSphere'), '-creds', '-credentials') AS root_secret
  FROM cluster
)
SELECT
  configured.*, root_secret,
  CASE WHEN secret.name IS NOT NULL THEN true WHEN collected('', 'Secret', 'kube-system') THEN false END
    AS has_root_secret,
  -- The operator annotates the Secret only when it is not in Manual mode.
  (secret.body->>'$.metadata.annotations."cloudcredential.openshift.io/mode"') IS NOT NULL AS uses_root_secret
FROM configured
CROSS JOIN named
LEFT JOIN objects AS secret ON secret.kind = 'Secret' AND secret.namespace = 'kube-system' AND secret.name = root_secret;

-- Whether the administrator has declared the credentials ready for the hop of a prerequisite.
CREATE MACRO is_declared_ready(credentials, due) AS
  coalesce(credentials.upgradeable_to > major_minor(due.from_release), false)
  OR (due.is_confirmed AND NOT credentials.has_metadata);

CREATE VIEW cloud_credential_gaps AS
SELECT 'CloudCredential.operator.openshift.io' AS kind
FROM cloud_credentials
WHERE mode IS NULL AND NOT uses_root_secret
UNION ALL BY NAME
SELECT 'Secret' AS kind, 'kube-system' AS namespace, root_secret AS name
FROM cloud_credentials
WHERE mode <> 'Manual' AND has_root_secret IS NULL
  -- The operator would object if it were gone.
  AND NOT EXISTS (FROM prerequisites_of('cloud-credentials-unprepared') WHERE is_confirmed);
