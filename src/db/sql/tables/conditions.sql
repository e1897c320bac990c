/** An entry of `status.conditions`, of any object. */
CREATE TABLE conditions AS
WITH listed AS (
  SELECT object_id, api_group, kind, namespace, name, source_path, unnest(from_json(body->'$.status.conditions', '[{
    "type": "VARCHAR", "status": "VARCHAR", "reason": "VARCHAR", "message": "VARCHAR", "lastTransitionTime": "TIMESTAMP"
  }]')) AS entry
  FROM objects
  -- The bulk of a dump is of kinds that have no conditions.
  WHERE kind NOT IN ('Event', 'ConfigMap', 'Secret') AND contains(body, '"conditions"')
)
SELECT
  object_id,                         -- The object's row in `objects`
  api_group,                         -- The object's API group
  kind,                              -- The object's kind
  namespace,                         -- The object's namespace
  name,                              -- The object's name
  entry.type,                        -- Such as `Ready`
  entry.status,                      -- `True`, `False` or `Unknown`
  entry.reason,                      -- Why, in one word
  entry.message,                     -- Why, in full
  entry.lastTransitionTime AS since, -- When the status last changed
  source_path                        -- The file the object came from
FROM listed
WHERE entry.type IS NOT NULL;
