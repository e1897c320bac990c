-- One row is a rule's status on one capture.
WITH listed AS (
  SELECT capture, cluster_id, unnest(rules) AS outcome
  FROM read_ndjson(staged('rule_outcomes'), hive_partitioning = false, maximum_object_size = longest_line(), columns = {
    capture: 'VARCHAR',
    cluster_id: 'VARCHAR',
    rules: 'STRUCT(id VARCHAR, area VARCHAR, status VARCHAR, reason VARCHAR, "collect" VARCHAR)[]'
  })
)
SELECT capture, cluster_id, outcome.id AS rule, outcome.area, outcome.status, outcome.reason, outcome."collect"
FROM listed
