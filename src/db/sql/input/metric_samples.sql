-- One row is a sample as it was read. Query `metrics`.
CREATE TABLE metric_samples (name VARCHAR, labels JSON, value DOUBLE, sampled_at TIMESTAMP, source_path VARCHAR);
