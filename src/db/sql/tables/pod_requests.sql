/** What the scheduler sets aside of one resource for an unfinished pod. No row means that it requests none. */
CREATE TABLE pod_requests AS
WITH parsed AS (
  SELECT object_id, from_json(body, '{
    "spec": {"resources": {"requests": "MAP(VARCHAR, VARCHAR)"}, "overhead": "MAP(VARCHAR, VARCHAR)"},
    "status": {
      "conditions": [{"type": "VARCHAR", "reason": "VARCHAR"}],
      "initContainerStatuses": [{"name": "VARCHAR", "resources": {"requests": "MAP(VARCHAR, VARCHAR)"}}],
      "containerStatuses": [{"name": "VARCHAR", "resources": {"requests": "MAP(VARCHAR, VARCHAR)"}}]
    }
  }') AS fields
  FROM objects
  WHERE kind = 'Pod' AND api_group = ''
),
-- One row is a container, with the requests that it runs with. They differ from its spec during a resize.
running AS (
  SELECT
    object_id, type, position, is_sidecar, requests,
    [
      each.resources.requests
      FOR each IN list_concat(fields.status.initContainerStatuses, fields.status.containerStatuses)
      IF each.name = containers.name AND (type = 'regular' OR is_sidecar)
    ][1] AS granted,
    list_contains(fields.status.conditions, {type: 'PodResizePending', reason: 'Infeasible'}) AS is_resize_refused
  FROM containers
  JOIN parsed USING (object_id)
),
-- One row is a quantity as written, for a container or for the whole pod.
written AS (
  SELECT object_id, type, position, is_sidecar, unnest(
    list_concat(map_entries(granted), map_entries(if(is_resize_refused AND granted IS NOT NULL, NULL, requests)))
  ) AS entry
  FROM running
  UNION ALL BY NAME
  SELECT object_id, 'pod' AS type, unnest(map_entries(fields.spec.resources.requests)) AS entry FROM parsed
  UNION ALL BY NAME
  SELECT object_id, 'overhead' AS type, unnest(map_entries(fields.spec.overhead)) AS entry FROM parsed
),
-- Few quantities are distinct, and reading one is slow.
quantities AS (
  SELECT quantity, quantity_nanos(quantity) AS nanos FROM (SELECT DISTINCT entry.value AS quantity FROM written)
),
asked AS (
  SELECT object_id, type, position, is_sidecar, entry.key AS resource, max(nanos) AS nanos
  FROM written
  JOIN quantities ON quantity = entry.value
  GROUP BY ALL
),
-- An init container runs beside the sidecars listed before it.
starting AS (
  SELECT *, sum(nanos) FILTER (is_sidecar) OVER (PARTITION BY object_id, resource ORDER BY position) AS sidecar_nanos
  FROM asked
),
totalled AS (
  SELECT
    object_id, resource,
    coalesce(
      max(nanos) FILTER (type = 'pod' AND (resource IN ('cpu', 'memory') OR starts_with(resource, 'hugepages-'))),
      greatest(
        sum(nanos) FILTER (type = 'regular' OR is_sidecar),
        max(nanos + coalesce(sidecar_nanos, 0)) FILTER (type = 'init' AND NOT is_sidecar)
      ),
      0
    ) + coalesce(max(nanos) FILTER (type = 'overhead'), 0) AS total_nanos,
    if(resource = 'cpu', 1000000, 1000000000) AS unit_nanos
  FROM starting
  GROUP BY object_id, resource
)
SELECT
  object_id,   -- The pod's row in `objects`
  namespace,   -- The pod's namespace
  name AS pod, -- The pod's name
  node,        -- NULL while the pod is unscheduled
  resource,    -- Such as `cpu` or `nvidia.com/gpu`
  try_cast((total_nanos + unit_nanos - 1) // unit_nanos AS BIGINT) AS amount -- Millicores of `cpu`, else whole units
FROM totalled
JOIN pods USING (object_id)
WHERE total_nanos > 0 AND NOT is_finished;
