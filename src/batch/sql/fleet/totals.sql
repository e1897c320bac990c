-- The one row describes the whole batch.
SELECT
  count(*) AS captures,
  count(*) FILTER (is_latest) AS clusters,
  count(*) FILTER (is_latest AND cluster_id IS NULL) AS unidentified,
  count(*) FILTER (is_latest AND NOT complete) AS damaged,
  count(*) FILTER (is_latest AND critical_findings > 0) AS critical,
  min(captured_at) FILTER (is_latest) AS earliest,
  max(captured_at) FILTER (is_latest) AS latest,
  (SELECT count(*) FROM failures) AS failures
FROM clusters
