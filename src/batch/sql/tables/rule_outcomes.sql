-- One row is a rule's status on one capture.
WITH listed AS (
  SELECT capture, cluster.id AS cluster_id, unnest(rules) AS outcome FROM captures
)
SELECT capture, cluster_id, outcome.id AS rule, outcome.area, outcome.status, outcome.reason, outcome."collect"
FROM listed
