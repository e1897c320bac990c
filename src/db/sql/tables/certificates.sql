/**
 * A certificate in the `tls.crt` of a Secret, or in a ConfigMap of `openshift-config`. Other trust bundles are left
 * out. One that cannot be parsed has NULL from `subject` to `fingerprint`.
 */
CREATE TABLE certificates AS
SELECT
  object_id,   -- Its holder's row in `objects`
  kind,        -- `Secret` or `ConfigMap`
  namespace,   -- Its holder's namespace
  name,        -- Its holder's name
  key,         -- The key of `data` that it is under
  position,    -- Its place in the chain or bundle, from 1
  subject,     -- Such as `O=Example, CN=shop.example.com`
  issuer,      -- The subject of its signer
  alt_names,   -- Such as `DNS:shop.example.com, IP Address:192.0.2.1`
  is_ca,       -- It can sign others
  not_before,  -- When it became valid
  not_after,   -- When it expires
  fingerprint, -- SHA-256; the same for every copy
  source_path  -- The file its holder came from
FROM pem_blocks
JOIN objects USING (object_id);
