-- One row is a finding in one capture.
WITH listed AS (
  SELECT capture, cluster_id, unnest(findings) AS finding
  FROM read_ndjson(staged('findings'), hive_partitioning = false, maximum_object_size = longest_line(), columns = {
    capture: 'VARCHAR',
    cluster_id: 'VARCHAR',
    findings: 'STRUCT(
      rule VARCHAR, area VARCHAR, severity VARCHAR, message VARCHAR, fingerprint VARCHAR,
      subject STRUCT(kind VARCHAR, namespace VARCHAR, name VARCHAR),
      related STRUCT(kind VARCHAR, namespace VARCHAR, name VARCHAR)[],
      evidence JSON, source STRUCT(path VARCHAR), since VARCHAR, upgrade VARCHAR, causedBy VARCHAR
    )[]'
  })
)
SELECT
  capture,
  cluster_id,
  finding.rule,
  finding.area,
  finding.severity,
  finding.subject.kind,
  finding.subject.namespace,
  finding.subject.name,
  finding.message,
  finding.fingerprint,
  finding.causedBy AS caused_by,
  finding.upgrade,
  try_cast(finding.since AS TIMESTAMP) AS since,
  finding.related,
  finding.evidence,
  finding.source.path AS source_path
FROM listed
