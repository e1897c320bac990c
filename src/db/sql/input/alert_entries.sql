-- One row is an alert as Prometheus or Alertmanager listed it. Query `alerts`.
CREATE TABLE alert_entries (labels JSON, annotations JSON, state VARCHAR, since TIMESTAMP, source_path VARCHAR);
