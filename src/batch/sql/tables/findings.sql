-- One row is a finding in one capture.
WITH listed AS (
  SELECT capture, cluster.id AS cluster_id, unnest(findings) AS finding FROM captures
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
