/** One sample of one Prometheus series, from an Insights archive or from exported telemetry. */
CREATE TABLE metrics AS
SELECT
  name,       -- Such as `cluster_version`. Empty when a query's function dropped it
  labels::MAP(VARCHAR, VARCHAR) AS labels, -- Without `__name__`
  value,      -- It can be NaN or infinite
  sampled_at, -- NULL when the file gives no time
  source_path -- The file it came from
FROM metric_samples;
