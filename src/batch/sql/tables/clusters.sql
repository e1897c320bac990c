-- One row is an analysed capture of a cluster.
SELECT
  * REPLACE (try_cast(captured_at AS TIMESTAMP) AS captured_at),
  -- Nothing says that two captures without an id are of one cluster, so each counts as its own.
  row_number() OVER (
    PARTITION BY coalesce(cluster_id, capture)
    ORDER BY try_cast(captured_at AS TIMESTAMP) DESC NULLS LAST, complete DESC, input DESC, roots DESC
  ) = 1 AS is_latest
FROM read_ndjson(staged('clusters'), hive_partitioning = false, maximum_object_size = longest_line(), columns = struct_concat({
  capture: 'VARCHAR', cluster_id: 'VARCHAR', captured_at: 'VARCHAR',
  distribution: 'VARCHAR', version: 'VARCHAR', kubernetes_version: 'VARCHAR', platform: 'VARCHAR',
  target_version: 'VARCHAR', upgrade_verdict: 'VARCHAR',
  critical_findings: 'INTEGER', warning_findings: 'INTEGER', info_findings: 'INTEGER',
  complete: 'BOOLEAN', layouts: 'VARCHAR[]', input: 'VARCHAR', result: 'VARCHAR'
}, added_to_clusters()))
ORDER BY input, cluster_id, roots
