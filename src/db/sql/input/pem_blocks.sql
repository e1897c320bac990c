-- One row is a certificate in one copy of a Secret or ConfigMap. Query `certificates`.
CREATE TABLE pem_blocks (
  object_id INTEGER,
  key VARCHAR,
  position INTEGER,
  subject VARCHAR,
  issuer VARCHAR,
  alt_names VARCHAR,
  is_ca BOOLEAN,
  not_before TIMESTAMP,
  not_after TIMESTAMP,
  fingerprint VARCHAR
);
