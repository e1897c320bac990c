-- One row is a stored capture, as store.ts writes it.
CREATE VIEW captures AS
FROM read_ndjson(staged_captures(), hive_partitioning = false, columns = {
  capture: 'VARCHAR',
  input: 'VARCHAR',
  result: 'VARCHAR',
  cluster: 'STRUCT(
    id VARCHAR, distribution VARCHAR, version VARCHAR, kubernetesVersion VARCHAR, platform VARCHAR, capturedAt VARCHAR
  )',
  complete: 'BOOLEAN',
  layouts: 'VARCHAR[]',
  target_version: 'VARCHAR',
  upgrade_verdict: 'VARCHAR',
  rules: 'STRUCT(id VARCHAR, area VARCHAR, status VARCHAR, reason VARCHAR, "collect" VARCHAR)[]',
  findings: 'STRUCT(
    rule VARCHAR, area VARCHAR, severity VARCHAR, message VARCHAR, fingerprint VARCHAR,
    subject STRUCT(kind VARCHAR, namespace VARCHAR, name VARCHAR),
    related STRUCT(kind VARCHAR, namespace VARCHAR, name VARCHAR)[],
    evidence JSON, source STRUCT(path VARCHAR), since VARCHAR, upgrade VARCHAR, causedBy VARCHAR
  )[]'
});

-- One row is an input that could not be analysed.
CREATE VIEW failed_inputs AS
FROM read_ndjson(staged_failures(), hive_partitioning = false, columns = {
  input: 'VARCHAR', cluster_id: 'VARCHAR', kind: 'VARCHAR', message: 'VARCHAR'
});
