-- One row is an analysed capture of a cluster.
WITH described AS (
  SELECT
    capture,
    cluster.id AS cluster_id,
    try_cast(cluster.capturedAt AS TIMESTAMP) AS captured_at,
    cluster.distribution,
    cluster.version,
    cluster.kubernetesVersion AS kubernetes_version,
    cluster.platform,
    target_version,
    upgrade_verdict,
    len(list_filter(findings, lambda finding: finding.severity = 'critical')) AS critical_findings,
    len(list_filter(findings, lambda finding: finding.severity = 'warning')) AS warning_findings,
    len(list_filter(findings, lambda finding: finding.severity = 'info')) AS info_findings,
    complete,
    layouts,
    input,
    result
  FROM captures
)
SELECT
  *,
  -- Nothing says that two captures without an id are of one cluster, so each counts as its own.
  row_number() OVER (
    PARTITION BY coalesce(cluster_id, capture)
    ORDER BY captured_at DESC NULLS LAST, complete DESC, input DESC
  ) = 1 AS is_latest
FROM described
ORDER BY input, cluster_id
